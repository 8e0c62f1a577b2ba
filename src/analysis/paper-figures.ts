import { MODES, type Mode } from '../game/analysis';
import type { DatasetOrigin } from '../game/game';

/** What Lai et al. (2023) report. Lists of six follow the order of STRATEGIES. */

/** In percent: the best Avg F1 on each test set, and YouTube's best joint accuracy. */
export const PAPER_SCORES = [
  {
    data: 'YouTube test',
    method: 'RoBERTa +C+V',
    table: 3,
    f1: [83.7, 67.4, 89.8, 78.5, 48.2, 60.4],
    avgF1: 71.3,
    jointAccuracy: 66.4,
  },
  {
    data: 'YouTube test',
    method: 'MT-BERT +C+V',
    table: 3,
    f1: [84.4, 68.4, 89.5, 76.5, 47.3, 60.6],
    avgF1: 71.1,
    jointAccuracy: 68.1,
  },
  {
    data: 'Ego4D test',
    method: 'RoBERTa +C',
    table: 6,
    f1: [84.0, 58.9, 84.9, 52.4, 38.0, 62.5],
    avgF1: 63.4,
    jointAccuracy: 69.1,
  },
  {
    data: 'Avalon',
    method: 'RoBERTa',
    table: 7,
    f1: [63.0, 45.9, 73.1, 33.0, 33.6, 27.5],
    avgF1: 46.0,
    jointAccuracy: 64.3,
  },
];

/** Krippendorff's alpha among its three annotators, from Table 2. */
export const PAPER_ALPHAS = [
  { data: 'YouTube', alpha: [0.87, 0.67, 0.9, 0.71, 0.8, 0.6] },
  { data: 'Ego4D', alpha: [0.9, 0.74, 0.8, 0.78, 0.62, 0.75] },
];

/** RoBERTa's rows of Table 3, in percent. */
export const PAPER_MODES: Record<
  DatasetOrigin['source'],
  Record<Mode, { avgF1: number; jointAccuracy: number }>
> = {
  Youtube: {
    base: { avgF1: 70.4, jointAccuracy: 64.8 },
    context: { avgF1: 70.5, jointAccuracy: 64.7 },
    video: { avgF1: 70.6, jointAccuracy: 65.3 },
    'context+video': { avgF1: 71.3, jointAccuracy: 66.4 },
  },
  Ego4D: {
    base: { avgF1: 57.5, jointAccuracy: 63.4 },
    context: { avgF1: 58.9, jointAccuracy: 64.6 },
    video: { avgF1: 58.3, jointAccuracy: 64.0 },
    'context+video': { avgF1: 60.0, jointAccuracy: 66.1 },
  },
};

const robertaOn = (source: DatasetOrigin['source']): number[] =>
  MODES.map((mode) => PAPER_MODES[source][mode].avgF1);

/** Table 3's Avg F1 in percent, in the order of MODES. Each is the mean of three runs. */
export const PAPER_AVG_F1 = {
  Ego4D: { BERT: [56.2, 58.9, 56.7, 59.4], RoBERTa: robertaOn('Ego4D'), 'MT-BERT': [58.6, 61.0, 59.8, 61.0] },
  YouTube: {
    BERT: [68.9, 70.4, 69.9, 71.0],
    RoBERTa: robertaOn('Youtube'),
    'MT-BERT': [68.4, 69.7, 70.6, 71.1],
  },
};
/** The largest standard deviation among those runs, in points. */
export const PAPER_LARGEST_DEVIATION = 2.5;

/** From section 3 and Table 2. Ego4D's games include eight of Avalon. */
export const PAPER_DATASET = [
  {
    data: 'YouTube',
    games: 151,
    hours: 14.8,
    utterances: 20_832,
    counts: [1066, 2830, 3407, 1163, 2696, 1740],
  },
  { data: 'Ego4D', games: 48, hours: 7.3, utterances: 5815, counts: [293, 669, 695, 236, 570, 489] },
];
