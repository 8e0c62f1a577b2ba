import { randomLcg } from 'd3';

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same whole-number seed gives the same numbers on every machine. */
export function seededRandom(seed: number): Random {
  // Multiplied by a large odd number, because the generator starts alike for neighbouring seeds.
  return randomLcg((Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}
