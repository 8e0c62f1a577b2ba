import { greatest, groups, max, range, rollup, sum } from 'd3';
import type { Game } from '../game/game';
import { chancesOf, type Chance } from './verdict';
import { MOST_VOTERS, weightsInOrder, type Feature, type Part, type Tally, type Weights } from './vote-model';

/** Closer than this, two probabilities are a tie. */
const TIE = 1e-9;
const NEGLIGIBLE_EFFECT = 0.005;
/** Beyond this the ring cannot be read, and the speakers are unlikely all to be players. */
const MOST_PLAYERS = 20;

/** Players are given by index. */
export interface Forecast {
  /** By voter, then candidate, as the model gives them. */
  probabilities: number[][];
  /** The same, scaled to add up to 1 over the other players. Only the paper's model needs that. */
  shares: number[][];
  /** For each player, the sum of everyone's shares. */
  expectedVotes: number[];
  /** For each voter; null in a tie. */
  likeliest: (number | null)[];
  /** Of each player's being voted out, and then of nobody's. */
  chances: Chance[];
}

export interface Term extends Feature {
  weight: number;
  /** For one pair. */
  value?: number;
}

/** What one utterance adds to a pair's logit, and through which features, the largest first. */
export interface Driver {
  utterance: number;
  effect: number;
  features: Feature[];
  /** What it did that counts most. */
  reason: string;
}

/** Why the page shows no prediction for this game; null if it does show one. */
export function obstacleOf({ players, utterances }: Game): string | null {
  if (utterances.every(({ speaker }) => speaker === null)) {
    return 'This transcript has no speakers, so there is nobody to predict a vote for. Give its lines speakers to get one.';
  }
  if (players.length < 3) {
    return `A vote needs at least three players, and this game has ${['none', 'one', 'two'][players.length]}. Choose who is a player under Players.`;
  }
  if (players.length > MOST_PLAYERS) {
    return `This game has ${players.length} players, and votes are shown for up to ${MOST_PLAYERS}. The analysis file lists them for up to ${MOST_VOTERS}. Choose who is a player under Players.`;
  }
  const names = new Set<string | null>(players.map(({ name }) => name));
  if (!utterances.some(({ speaker }) => names.has(speaker))) {
    return 'None of the players speaks in this transcript. Check their names under Players.';
  }
  return null;
}

function clearFirst(values: readonly number[]): number | null {
  const best = (max(values) ?? 0) - TIE;
  const first = range(values.length).filter((index) => (values[index] ?? 0) >= best);
  return first.length === 1 ? (first[0] ?? null) : null;
}

function probabilitiesOf(tally: Tally, weights: Weights, playerCount: number): number[][] {
  return range(playerCount).map((voter) => tally.probabilitiesOf(voter, weights));
}

function amongOthers(row: readonly number[], voter: number): number[] {
  const others = row.with(voter, 0);
  const total = sum(others);
  return others.map((probability) => total && probability / total);
}

/** A forecast's `shares` alone, for those that need one at every utterance. */
export function sharesOf(tally: Tally, weights: Weights, playerCount: number): number[][] {
  return probabilitiesOf(tally, weights, playerCount).map(amongOthers);
}

export function expectedVotesOf(shares: readonly number[][]): number[] {
  return shares.map((_, candidate) => sum(shares, (row) => row[candidate]));
}

export function forecastOf(tally: Tally, weights: Weights, playerCount: number): Forecast {
  const probabilities = probabilitiesOf(tally, weights, playerCount);
  const shares = probabilities.map(amongOthers);
  return {
    probabilities,
    shares,
    expectedVotes: expectedVotesOf(shares),
    likeliest: shares.map(clearFirst),
    chances: chancesOf(shares),
  };
}

export function termsOf(features: readonly Feature[], weights: Weights, values?: readonly number[]): Term[] {
  const inOrder = weightsInOrder(weights, features);
  return features.map(({ id, label, side }, index) => ({
    id,
    label,
    side,
    weight: inOrder[index] ?? 0,
    value: values?.[index],
  }));
}

export function logitOf(terms: readonly Term[], intercept: number): number {
  return intercept + sum(terms, ({ weight, value = 0 }) => weight * value);
}

/** The utterances behind a pair's logit, the strongest first, whether for or against. */
export function driversOf(tally: Tally, weights: Weights, voter: number, candidate: number): Driver[] {
  const inOrder = weightsInOrder(weights, tally.features);
  const effectOf = (parts: Part[]): number =>
    sum(parts, ({ feature, value }) => value * (inOrder[feature] ?? 0));
  return groups(tally.trace(voter, candidate), ({ utterance }) => utterance)
    .map(([utterance, parts]) => {
      const effect = effectOf(parts);
      const reasons = rollup(parts, effectOf, ({ reason }) => reason);
      return {
        utterance,
        effect,
        features: [...rollup(parts, effectOf, ({ feature }) => feature)]
          .filter(([, part]) => Math.abs(part) >= NEGLIGIBLE_EFFECT)
          .sort(([, one], [, other]) => Math.abs(other) - Math.abs(one))
          .flatMap(([feature]) => tally.features[feature] ?? []),
        reason: greatest(reasons, ([, part]) => part * Math.sign(effect))?.[0] ?? '',
      };
    })
    .sort((one, other) => Math.abs(other.effect) - Math.abs(one.effect));
}
