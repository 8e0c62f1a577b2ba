import type { Prediction } from '../game/analysis';
import { STRATEGIES, type PerStrategy } from '../game/strategy';

/** 1 when some strategy sits on its threshold, 0 when all six are at 0 or 1. */
export function uncertaintyOf({ probabilities }: Prediction, thresholds: PerStrategy<number>): number {
  const margins = STRATEGIES.map((strategy) => {
    const [probability, threshold] = [probabilities[strategy], thresholds[strategy]];
    // As a share of the room on that side, or a low threshold would make every clear "no" look close.
    const room = probability < threshold ? threshold : 1 - threshold;
    return room === 0 ? 0 : Math.abs(probability - threshold) / room;
  });
  return 1 - Math.min(...margins);
}

/** The most uncertain of `candidates` that has a prediction; the earlier one in a tie. */
export function mostUncertain(
  candidates: readonly number[],
  predictions: readonly (Prediction | undefined)[],
  thresholds: PerStrategy<number>,
): number | undefined {
  let best: { index: number; uncertainty: number } | undefined;
  for (const index of candidates) {
    const prediction = predictions[index];
    if (!prediction) continue;
    const uncertainty = uncertaintyOf(prediction, thresholds);
    if (!best || uncertainty > best.uncertainty) best = { index, uncertainty };
  }
  return best?.index;
}
