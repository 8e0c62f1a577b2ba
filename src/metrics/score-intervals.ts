import type { PerStrategy } from '../game/strategy';
import { bootstrapAll, type BootstrapOptions, type Estimate } from './bootstrap';
import { scoresOfTally, sumTallies, type Tally } from './f1';

export interface ScoreEstimates {
  f1: PerStrategy<Estimate>;
  avgF1: Estimate;
  jointAccuracy: Estimate;
}

/** The paper's scores with 95% intervals, from one tally for each game. */
export function scoresWithIntervals(games: readonly Tally[], options?: BootstrapOptions): ScoreEstimates {
  const { avgF1, jointAccuracy, ...f1 } = bootstrapAll(
    games,
    (sample) => {
      const scores = scoresOfTally(sumTallies(sample));
      return { ...scores.f1, avgF1: scores.avgF1, jointAccuracy: scores.jointAccuracy };
    },
    options,
  );
  return { f1, avgF1, jointAccuracy };
}
