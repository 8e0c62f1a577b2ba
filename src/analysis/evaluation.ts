import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { ownLabels } from '../game/own-labels';
import { perStrategy, STRATEGIES, type PerStrategy } from '../game/strategy';
import type { Estimate } from '../metrics/bootstrap';
import { expectedCalibrationError } from '../metrics/calibration';
import { tallyOf } from '../metrics/f1';
import { scoresWithIntervals, type ScoreEstimates } from '../metrics/score-intervals';

/** Everything in percent. */
export interface Evaluation extends ScoreEstimates {
  /** The mean of the six labels' own errors, which pooling would let cancel each other. */
  calibrationError: number;
  calibrationErrors: PerStrategy<number>;
}

const percent = (share: number): number => Math.round(share * 1e4) / 100;
const inPercent = ({ value, low, high }: Estimate): Estimate => ({
  value: percent(value),
  low: percent(low),
  high: percent(high),
});

/** `predictions` has a list for each game. Utterances without a person's own labels are left out. */
export function evaluate(
  games: readonly Game[],
  predictions: readonly (readonly Prediction[])[],
): Evaluation {
  const compared = games.map(({ utterances }, game) =>
    utterances.flatMap((utterance, index) => {
      const [labels, prediction] = [ownLabels(utterance), predictions[game]?.[index]];
      return labels && prediction ? [{ labels, ...prediction }] : [];
    }),
  );
  const { f1, avgF1, jointAccuracy } = scoresWithIntervals(compared.map(tallyOf));
  const errors = perStrategy((strategy) =>
    expectedCalibrationError(
      compared.flat().map(({ labels, probabilities }) => ({
        probability: probabilities[strategy],
        happened: labels.includes(strategy),
      })),
    ),
  );
  return {
    f1: perStrategy((strategy) => inPercent(f1[strategy])),
    avgF1: inPercent(avgF1),
    jointAccuracy: inPercent(jointAccuracy),
    calibrationError: percent(
      STRATEGIES.reduce((sum, strategy) => sum + errors[strategy], 0) / STRATEGIES.length,
    ),
    calibrationErrors: perStrategy((strategy) => percent(errors[strategy])),
  };
}
