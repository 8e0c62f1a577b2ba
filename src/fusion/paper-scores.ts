import type { Mode } from '../game/analysis';
import type { DatasetOrigin } from '../game/game';

/** RoBERTa's rows of Table 3 in Lai et al. (2023), in percent. */
export const PAPER_SCORES: Record<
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
