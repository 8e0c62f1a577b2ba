import { max, mean, range, sum } from 'd3';
import type { Game } from '../game/game';
import { aucOf } from '../metrics/auc';
import { bootstrapAll, type Estimate } from '../metrics/bootstrap';
import type { Choice } from './fit-logit';
import { dot, softmax } from './linear';
import { weightsInOrder, type Feature, type Tally, type Weights } from './vote-model';

const FOLDS = 10;
const TIE = 1e-12;

/** A model's probabilities over the other players, and the one whom the voter chose. */
export interface Guess {
  probabilities: number[];
  chosen: number;
}

export type GuessScores = Record<'top1' | 'auc', Estimate>;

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

/** For each game, the weights fitted without its fold. Game `i` is in fold `i` mod 10. */
export function heldOutWeights<Item>(games: readonly Item[], fit: (training: Item[]) => Weights): Weights[] {
  const folds = range(Math.min(FOLDS, games.length)).map((fold) =>
    fit(games.filter((_, index) => index % FOLDS !== fold)),
  );
  return games.flatMap((_, index) => folds[index % FOLDS] ?? []);
}

/** A tie for first place earns its share of a hit, so the order of the players cannot help. */
function hitOf({ probabilities, chosen }: Guess): number {
  const best = (max(probabilities) ?? 0) - TIE;
  return (
    Number((probabilities[chosen] ?? 0) >= best) /
    sum(probabilities, (probability) => Number(probability >= best))
  );
}

export function scoreGuesses(guesses: readonly Guess[]): Record<'top1' | 'auc', number> {
  const pairs = guesses.flatMap(({ probabilities, chosen }) =>
    probabilities.map((score, option) => ({ score, happened: option === chosen })),
  );
  return { top1: mean(guesses, hitOf) ?? NaN, auc: aucOf(pairs) };
}

/** With 95% intervals from resampling whole games. */
export function scoreGames(games: readonly Guess[][]): GuessScores {
  return bootstrapAll(games, (sample) => scoreGuesses(sample.flat()));
}
