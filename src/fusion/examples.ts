import type { Utterance } from '../game/game';
import { ownLabels } from '../game/own-labels';
import type { Strategy } from '../game/strategy';
import type { TextOutput } from '../strategy/text-output';
import { hasFeatures, type Crops, type NoVideo } from '../video/features';
import { headInput, type Probabilities } from './head';

/** What a game is for: fitting the weights; choosing when to stop, λ and thresholds; or only being scored. */
export const USES = ['train', 'validation', 'test'] as const;
export type Use = (typeof USES)[number];
export type PerUse<Value> = Record<Use, Value>;

export const USE_NAMES: PerUse<string> = { train: 'Training', validation: 'Validation', test: 'Test' };

export function perUse<Value>(valueOf: (use: Use) => Value): PerUse<Value> {
  return { train: valueOf('train'), validation: valueOf('validation'), test: valueOf('test') };
}

/** An utterance that has both a person's own labels and video. */
export interface Example {
  input: Float32Array;
  base: Probabilities;
  context: Probabilities;
  labels: Strategy[];
}

export function exampleOf(
  utterance: Pick<Utterance, 'labels' | 'accepted'>,
  text: TextOutput | undefined,
  video: Crops | NoVideo | undefined,
): Example | null {
  const labels = ownLabels(utterance);
  if (!labels || !text || !hasFeatures(video)) return null;
  return { input: headInput(text.embedding, video), base: text.base, context: text.context, labels };
}

/** Three fifths to train on, and the rest shared; from three games up, each use gets at least one. */
export function defaultUses(games: number): Use[] {
  const heldOut = Math.max(1, Math.round(games / 5));
  return Array.from({ length: games }, (_, place) => {
    if (place === 0 || place < games - 2 * heldOut) return 'train';
    return place === 1 || place < games - heldOut ? 'validation' : 'test';
  });
}
