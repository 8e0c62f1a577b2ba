import { quantile } from 'd3';
import { seededRandom } from './random';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface BootstrapOptions {
  resamples?: number;
  seed?: number;
}

/**
 * Percentile intervals for several figures at once. Whole games are resampled, because the utterances of
 * one game are not independent. Each stratum keeps its size. A resample whose figure is NaN is left out of that
 * figure's interval.
 */
export function bootstrapStrata<Game, Name extends string>(
  strata: readonly (readonly Game[])[],
  figuresOf: (sample: readonly Game[]) => Record<Name, number>,
  { resamples = 1000, seed = 1 }: BootstrapOptions = {},
): Record<Name, Estimate> {
  const random = seededRandom(seed);
  const pools = strata.flatMap((games) => games.map(() => games));
  const draws = Array.from({ length: resamples }, () =>
    figuresOf(pools.map((games) => games[Math.floor(random() * games.length)] as Game)),
  );
  const estimates = Object.entries<number>(figuresOf(strata.flat())).map(([name, value]) => {
    const at = (share: number): number => quantile(draws, share, (draw) => draw[name as Name]) ?? NaN;
    return [name, { value, low: at(0.025), high: at(0.975) }];
  });
  return Object.fromEntries(estimates) as Record<Name, Estimate>;
}

export function bootstrapAll<Game, Name extends string>(
  games: readonly Game[],
  figuresOf: (sample: readonly Game[]) => Record<Name, number>,
  options?: BootstrapOptions,
): Record<Name, Estimate> {
  return bootstrapStrata([games], figuresOf, options);
}

/** For one figure. With the same seed, two calls draw the same games. */
export function bootstrap<Game>(
  games: readonly Game[],
  figureOf: (sample: readonly Game[]) => number,
  options?: BootstrapOptions,
): Estimate {
  return bootstrapAll(games, (sample) => ({ figure: figureOf(sample) }), options).figure;
}
