import type { Evaluation } from '../analysis/evaluation';
import type { MoveScores } from '../analysis/move-evaluation';
import type { Split } from '../dataset/layout';
import { MODE_NAMES } from '../game/analysis';
import { STRATEGIES } from '../game/strategy';
import type { Estimate } from '../metrics/bootstrap';
import type { MoveManifest } from '../moves/move-manifest';
import type { TextManifest } from '../strategy/text-manifest';

const TEXT_MODES = ['base', 'context'] as const;
const HEADLINES = [
  ['avgF1', 'Avg F1'],
  ['jointAccuracy', 'Joint accuracy'],
] as const;
export const TOLERANCE = 0.2;
/** One move at its threshold shifts a small split's F1 by this much. */
const MOVE_TOLERANCE = 1.5;

export type ByMode = Record<(typeof TEXT_MODES)[number], Evaluation>;

export interface Measured extends ByMode {
  /** Only the train and validation splits have labels for them. */
  moves?: MoveScores;
}

export interface SplitReport extends Measured {
  games: number;
  /** Those with a person's labels. */
  utterances: number;
  isTrainingData: boolean;
  /** With a variant: the scores on the text as it is. */
  unaltered?: Measured;
}

function interval({ value, low, high }: Estimate): string {
  return `${value.toFixed(1).padStart(5)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
}

export function formatSplit(split: Split, report: SplitReport): string {
  const row = (name: string, cellOf: (mode: keyof ByMode) => string): string =>
    `  ${name.padEnd(26)}${TEXT_MODES.map((mode) => cellOf(mode).padEnd(25)).join('')}`.trimEnd();
  const { unaltered } = report;
  const changes = unaltered
    ? HEADLINES.map(([key, name]) =>
        row(`Change in ${name}`, (mode) => {
          const change = report[mode][key].value - unaltered[mode][key].value;
          return `${change < 0 ? '' : '+'}${change.toFixed(1)}`.padStart(5);
        }),
      )
    : [];
  return [
    `${split}: ${report.games} games, ${report.utterances} utterances${report.isTrainingData ? ' (training data)' : ''}`,
    row('', (mode) => MODE_NAMES[mode].padStart(5)),
    ...STRATEGIES.map((strategy) => row(strategy, (mode) => interval(report[mode].f1[strategy]))),
    ...HEADLINES.map(([key, name]) => row(name, (mode) => interval(report[mode][key]))),
    row('Calibration error', (mode) => report[mode].calibrationError.toFixed(1).padStart(5)),
    ...changes,
    ...(report.moves ? ['  Moves, F1 against model-labelled lines'] : []),
    ...Object.entries(report.moves ?? {}).map(
      ([kind, f1]) =>
        `  ${(kind === 'targets' ? 'accuse, defend and vote' : kind).padEnd(26)}${interval(f1)}`,
    ),
  ].join('\n');
}

/** One sentence for each of the manifest's scores for this split that the measured ones do not bear out. */
export function mismatches(split: Split, measured: ByMode, scores: TextManifest['scores']): string[] {
  const stated = scores[split];
  if (!stated) return [`${split}: the manifest has no scores.`];
  return TEXT_MODES.flatMap((mode) =>
    HEADLINES.flatMap(([key, name]) => {
      const [claimed, found] = [stated[mode][key], measured[mode][key].value];
      // Rounded, so that a difference of exactly the tolerance passes.
      if (Number(Math.abs(claimed - found).toFixed(2)) <= TOLERANCE) return [];
      return [
        `${split}, ${MODE_NAMES[mode]}: ${name} is ${found.toFixed(2)}, but the manifest says ${claimed}.`,
      ];
    }),
  );
}

export function moveMismatches(split: Split, { moves }: Measured, scores: MoveManifest['scores']): string[] {
  return (['targets', 'claim'] as const).flatMap((kind) => {
    const [claimed, found] = [scores[split]?.[kind], moves?.[kind].value];
    if (claimed === undefined || found === undefined || Math.abs(claimed - found) <= MOVE_TOLERANCE)
      return [];
    return [`${split}, moves: F1 of ${kind} is ${found.toFixed(1)}, but the manifest says ${claimed}.`];
  });
}
