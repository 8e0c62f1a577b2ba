import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';

export type VoteModelName = 'full' | 'paper';

/** One for each utterance. One that is still to come counts as having no strategy at all. */
export type StreamedPredictions = readonly (Prediction | undefined)[];

/** A game with the strategies that a vote model is to read. */
export interface ReadGame {
  game: Game;
  predictions: StreamedPredictions;
}

export interface Feature {
  /** Its key among the weights. */
  id: string;
  label: string;
  /** Where Figure 6 puts it. */
  side: 'voter' | 'candidate' | 'role';
}

export interface Weights {
  intercept: number;
  byFeature: Record<string, number>;
}

export interface VoteWeights {
  paper14: Weights;
  paper26: Weights;
  full: Weights;
}

/** A model's view of one game, as far as it has heard it. Players are given by index. */
export interface Tally {
  readonly features: readonly Feature[];
  /** Takes in the first `heard` utterances. It only moves forwards. */
  advanceTo(heard: number): void;
  valuesOf(voter: number, candidate: number): number[];
  /** One for each player, the voter too. */
  probabilitiesOf(voter: number, weights: Weights): number[];
  /** Each utterance's part in each of the pair's values. */
  trace(voter: number, candidate: number): Iterable<{ utterance: number; feature: number; value: number }>;
}

export function weightsInOrder({ byFeature }: Weights, features: readonly Feature[]): number[] {
  return features.map(({ id }) => byFeature[id] ?? 0);
}

export function weightsById(
  features: readonly Feature[],
  weights: readonly number[],
  intercept = 0,
): Weights {
  return {
    intercept,
    byFeature: Object.fromEntries(features.map(({ id }, index) => [id, weights[index] ?? 0])),
  };
}
