import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';

/** The work grows with the cube of the players, and the pairs with their square. Past this, no vote is computed. */
export const MOST_VOTERS = 100;

export type VoteModelName = 'full' | 'paper';

/** One for each utterance. What is missing, or still to come, counts as no strategy and no move. */
export type StreamedPredictions = readonly (Partial<Prediction> | undefined)[];

/** A game with the strategies and moves that a vote model is to read. */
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

/** An utterance's part in one of a pair's values. */
export interface Part {
  /** -1 for what holds before anything is said. */
  utterance: number;
  feature: number;
  value: number;
  /** What was done there, as in "Priya urged a vote for Tobin". */
  reason: string;
}

export interface Deed {
  /** In the words of `Part.reason`. */
  reason: string;
  /** The player whom it bears on. */
  about: number;
}

/** A model's view of one game, as far as it has heard it. Players are given by index. */
export interface Tally {
  readonly features: readonly Feature[];
  /** Takes in the first `heard` utterances. It only moves forwards. */
  advanceTo(heard: number): void;
  valuesOf(voter: number, candidate: number): number[];
  /** One for each player, the voter too. */
  probabilitiesOf(voter: number, weights: Weights): number[];
  trace(voter: number, candidate: number): Iterable<Part>;
  /** What the last utterance heard did, the weightiest first. Empty if it did nothing of note. */
  latestDeeds(): Deed[];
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
