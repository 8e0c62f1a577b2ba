// Choices made on the validation games. They are few, so a setting leaves its default only for a clear gain.
import { least, range, sum } from 'd3';
import { STRATEGIES } from '../game/strategy';
import { confusionOf, f1Of } from '../metrics/f1';
import type { Example } from './examples';
import { blend, logitOf, sigmoid, type Probabilities } from './head';

const STANDARD_ERRORS = 2;
const LAMBDAS = range(21).map((step) => step / 20);
const THRESHOLDS = LAMBDAS.slice(1, -1);

export function logLoss(probability: number, happened: boolean): number {
  return -Math.log(sigmoid(logitOf(probability) * (happened ? 1 : -1)));
}

/** Whether gains, one for each utterance, add up to more than chance would give. */
function isClear(gains: readonly number[]): boolean {
  return sum(gains) > STANDARD_ERRORS * Math.sqrt(sum(gains, (gain) => gain * gain));
}

export function clearlyLower(losses: readonly number[], than: readonly number[]): boolean {
  return isClear(losses.map((loss, place) => (than[place] as number) - loss));
}

export function f1At(probabilities: readonly number[], truth: readonly boolean[], threshold: number): number {
  const predicted = probabilities.map((probability) => probability >= threshold);
  return f1Of(confusionOf(truth, predicted));
}

export function chooseThreshold(
  probabilities: readonly number[],
  truth: readonly boolean[],
  usual: number,
): number {
  const nearestFirst = THRESHOLDS.toSorted((one, other) => Math.abs(one - usual) - Math.abs(other - usual));
  const best = least(nearestFirst, (threshold) => -f1At(probabilities, truth, threshold)) ?? usual;
  // F1 rises exactly when these add up to more than 0: one more prediction is worth 2 - F1 if right, and costs F1 if wrong.
  const f1 = f1At(probabilities, truth, usual);
  const gains = probabilities.map(
    (probability, place) =>
      (Number(probability >= best) - Number(probability >= usual)) * (truth[place] ? 2 - f1 : -f1),
  );
  return isClear(gains) ? best : usual;
}

/** By log loss, which moves smoothly where F1 on a few games jumps. `video` has one entry for each example. */
export function chooseLambda(examples: readonly Example[], video: readonly Probabilities[]): number {
  const lossesAt = (lambda: number): number[] =>
    examples.map(({ context, labels }, place) => {
      const blended = blend(context, video[place] as Probabilities, lambda);
      return sum(STRATEGIES, (strategy) => logLoss(blended[strategy], labels.includes(strategy)));
    });
  const withoutVideo = lossesAt(0);
  const candidates = LAMBDAS.map((lambda) => ({ lambda, losses: lossesAt(lambda) }));
  const clear = candidates.filter(({ losses }) => clearlyLower(losses, withoutVideo));
  return least(clear, ({ losses }) => sum(losses))?.lambda ?? 0;
}
