import { expect, test } from 'vitest';
import { RESAMPLES } from '../../../src/analysis/compare/comparison';
import type { Estimate } from '../../../src/metrics/bootstrap';
import { differencesWithIntervals, ratesWithIntervals, type ByGame } from '../../../src/metrics/rates';
import scipy from '../../fixtures/rates-reference.json';

type Name = keyof typeof scipy.groups;
const gamesOf = (name: Name): ByGame =>
  new Map(scipy.groups[name].map(([game, count, lines]) => [game!, { counts: [count!], exposure: lines! }]));

/** SciPy draws other resamples, so the ends agree to a share of the interval's width that shrinks with their number. */
const AGREEMENT = [
  [RESAMPLES, 0.05],
  [50_000, 0.01],
] as const;

function expectNear(estimate: (resamples: number) => Estimate[], expected: Estimate) {
  for (const [resamples, share] of AGREEMENT) {
    const [{ value, low, high }] = estimate(resamples) as [Estimate];
    expect(value).toBeCloseTo(expected.value, 12);
    const miss = Math.max(Math.abs(low - expected.low), Math.abs(high - expected.high));
    expect(miss / (expected.high - expected.low)).toBeLessThan(share);
  }
}

test.each(Object.entries(scipy.rates))('the rate of %s has SciPy’s interval', (name, expected) => {
  expectNear((resamples) => ratesWithIntervals(gamesOf(name as Name), { resamples }), expected);
});

test.each(Object.entries(scipy.differences))(
  'the difference from %s has SciPy’s interval',
  (name, expected) => {
    expectNear(
      (resamples) => differencesWithIntervals(gamesOf('first'), gamesOf(name as Name), { resamples }),
      expected,
    );
  },
);

test('the order of the games does not move an interval', () => {
  const reversed = new Map([...gamesOf('first')].reverse());
  expect(ratesWithIntervals(reversed)).toEqual(ratesWithIntervals(gamesOf('first')));
});

test('one game gives a rate and no interval', () => {
  const one = new Map([[99, { counts: [3], exposure: 12 }]]);
  expect(ratesWithIntervals(one)).toEqual([{ value: 0.25, low: NaN, high: NaN }]);
  expect(differencesWithIntervals(gamesOf('few'), one)).toEqual([
    { value: scipy.rates.few.value - 0.25, low: NaN, high: NaN },
  ]);
});
