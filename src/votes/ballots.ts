import { max, mean, range, sum } from 'd3';
import type { Game } from '../game/game';
import { aucOf } from '../metrics/auc';
import { bootstrapAll, type Estimate } from '../metrics/bootstrap';
import type { Forecast } from '../metrics/calibration';
import type { Choice } from './fit-logit';
import { dot, softmax } from './linear';
import { MOST_VOTERS, weightsInOrder, type Feature, type Tally, type Weights } from './vote-model';

const FOLDS = 10;
const TIE = 1e-12;

/** A model's probabilities over the other players, and the one whom the voter chose. */
export interface Guess {
  probabilities: number[];
  chosen: number;
}

export type GuessScores = Record<'top1' | 'auc', Estimate>;

export function hasVotes({ players }: Game): boolean {
  return (
    players.length >= 3 &&
    players.length <= MOST_VOTERS &&
    players.some(
      ({ name, votedFor }) => votedFor !== name && players.some((other) => other.name === votedFor),
    )
  );
}

/** The paper's model is fitted on a person's labels. */
export function canBeFittedOn(game: Game): boolean {
  return hasVotes(game) && game.utterances.some(({ labels }) => labels);
}

/** One for each player who voted for another, with the other players as options. */
export function ballotsOf({ players }: Game, tally: Tally, heard: number): Choice[] {
  tally.advanceTo(heard);
  return players.flatMap(({ votedFor }, voter) => {
    const others = range(players.length).filter((player) => player !== voter);
    const chosen = others.findIndex((player) => players[player]?.name === votedFor);
    return chosen < 0
      ? []
      : [{ options: others.map((candidate) => tally.valuesOf(voter, candidate)), chosen }];
  });
}

/** The paper's model is scored in this way too: its odds, scaled to add up to 1 over the other players. */
export function guessesOf(
  ballots: readonly Choice[],
  weights: Weights,
  features: readonly Feature[],
): Guess[] {
  const inOrder = weightsInOrder(weights, features);
  return ballots.map(({ options, chosen }) => ({
    probabilities: softmax(options.map((option) => dot(inOrder, option))),
    chosen,
  }));
}

/** Game `i` is in fold `i` mod 10, unless it begins where an earlier one does, and so holds the same talk. */
export function foldsOf(games: readonly Game[]): number[] {
  const starts = games.map(({ origin }, index) =>
    origin?.startTime ? [origin.recordingId, origin.videoName, origin.startTime].join() : index,
  );
  return starts.map((start) => starts.indexOf(start) % FOLDS);
}

/** For each game, the weights fitted without its fold. */
export function heldOutWeights<Item>(
  games: readonly Item[],
  folds: readonly number[],
  fit: (training: Item[]) => Weights,
): Weights[] {
  const fitted = new Map(
    [...new Set(folds)].map((fold) => [fold, fit(games.filter((_, index) => folds[index] !== fold))]),
  );
  return folds.flatMap((fold) => fitted.get(fold) ?? []);
}

/** A tie for first place earns its share of a hit, so the order of the players cannot help. */
export function hitOf({ probabilities, chosen }: Guess): number {
  const best = (max(probabilities) ?? 0) - TIE;
  return (
    Number((probabilities[chosen] ?? 0) >= best) /
    sum(probabilities, (probability) => Number(probability >= best))
  );
}

/** How much lower the log loss is than that of a guess at random. */
export function gainOf({ probabilities, chosen }: Guess): number {
  return Math.log((probabilities[chosen] ?? 0) * probabilities.length);
}

export function pairsOf(guesses: readonly Guess[]): Forecast[] {
  return guesses.flatMap(({ probabilities, chosen }) =>
    probabilities.map((probability, option) => ({ probability, happened: option === chosen })),
  );
}

export function scoreGuesses(guesses: readonly Guess[]): Record<'top1' | 'auc', number> {
  const pairs = pairsOf(guesses).map(({ probability, happened }) => ({ score: probability, happened }));
  return { top1: mean(guesses, hitOf) ?? NaN, auc: aucOf(pairs) };
}

/** With 95% intervals from resampling whole games. */
export function scoreGames(games: readonly Guess[][]): GuessScores {
  return bootstrapAll(games, (sample) => scoreGuesses(sample.flat()));
}
