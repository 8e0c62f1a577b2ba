import { ascending } from 'd3';
import { bootstrapStrata, type BootstrapOptions, type Estimate } from './bootstrap';

/** What one group did in one game: how often each thing happened, and in how many utterances or minutes. */
export interface Observed {
  counts: readonly number[];
  exposure: number;
}

/** A group's part in each game, under a number that is the game's in every group. */
export type ByGame = ReadonlyMap<number, Observed>;

type Pair = readonly [Observed | undefined, Observed | undefined];

/** Pooled: all the counts over all the exposure. */
function pooledRates(games: readonly Pair[], side: 0 | 1, size: number): number[] {
  const counts = new Array<number>(size).fill(0);
  let exposure = 0;
  for (const pair of games) {
    const observed = pair[side];
    if (!observed) continue;
    exposure += observed.exposure;
    for (let at = 0; at < size; at++) (counts[at] as number) += observed.counts[at] as number;
  }
  return counts.map((count) => (exposure > 0 ? count / exposure : NaN));
}

/** So that the order in which games were opened does not move an interval. */
function inFixedOrder(games: readonly Pair[]): Pair[] {
  const keyed = games.map((pair) => ({
    pair,
    key: pair.map((one) => [one?.exposure, one?.counts].join()).join(),
  }));
  return keyed.sort((one, other) => ascending(one.key, other.key)).map(({ pair }) => pair);
}

function estimatesOf(
  groups: readonly ByGame[],
  strata: readonly Pair[][],
  figuresOf: (sample: readonly Pair[], size: number) => number[],
  options: BootstrapOptions | undefined,
): Estimate[] {
  const size = groups[0]?.values().next().value?.counts.length ?? 0;
  // One game would be drawn every time, and its interval would claim certainty.
  if (groups.some((games) => games.size < 2))
    return figuresOf(strata.flat(), size).map((value) => ({ value, low: NaN, high: NaN }));
  const byPlace = (sample: readonly Pair[]): Record<number, number> => ({ ...figuresOf(sample, size) });
  return Object.values(bootstrapStrata<Pair, string>(strata.map(inFixedOrder), byPlace, options));
}

/** One for each of the counts. The ends are NaN for a single game. */
export function ratesWithIntervals(games: ByGame, options?: BootstrapOptions): Estimate[] {
  const pairs = [...games.values()].map((one): Pair => [one, undefined]);
  return estimatesOf([games], [pairs], (sample, size) => pooledRates(sample, 0, size), options);
}

export function shareGames(first: ByGame, second: ByGame): boolean {
  return [...first.keys()].some((game) => second.has(game));
}

/** The first group's rates less the second's. Groups that share a game are resampled together, and others each alone. */
export function differencesWithIntervals(
  first: ByGame,
  second: ByGame,
  options?: BootstrapOptions,
): Estimate[] {
  const pairsIn = (games: Iterable<number>): Pair[] =>
    [...new Set(games)].map((game) => [first.get(game), second.get(game)]);
  const strata = shareGames(first, second)
    ? [pairsIn([...first.keys(), ...second.keys()])]
    : [pairsIn(first.keys()), pairsIn(second.keys())];
  const differences = (sample: readonly Pair[], size: number): number[] => {
    const others = pooledRates(sample, 1, size);
    return pooledRates(sample, 0, size).map((rate, at) => rate - (others[at] ?? NaN));
  };
  return estimatesOf([first, second], strata, differences, options);
}
