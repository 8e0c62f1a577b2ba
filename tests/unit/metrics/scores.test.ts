import { describe, expect, it } from 'vitest';
import { STRATEGIES } from '../../../src/game/strategy';
import { bootstrap } from '../../../src/metrics/bootstrap';
import { expectedCalibrationError } from '../../../src/metrics/calibration';
import { scoresOf, scoresOfTally, sumTallies, tallyOf } from '../../../src/metrics/f1';
import { nominalAlpha } from '../../../src/metrics/krippendorff';
import { seededRandom, shuffled } from '../../../src/metrics/random';
import { scoresWithIntervals } from '../../../src/metrics/score-intervals';
import reference from '../../fixtures/metrics-reference.json';

const utterances = reference.truth.map((flags, row) => ({
  labels: STRATEGIES.filter((_, label) => flags[label] === '1'),
  strategies: STRATEGIES.filter((_, label) => reference.probabilities[row]![label]! >= 0.5),
}));
const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 10));
const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe('against scikit-learn', () => {
  it('gives the same F1 scores and joint accuracy', () => {
    const { f1, avgF1, jointAccuracy } = scoresOf(utterances);
    expect(Object.values(f1)).toEqual(closeTo(reference.f1));
    expect([avgF1, jointAccuracy]).toEqual(closeTo([reference.avgF1, reference.jointAccuracy]));
  });

  it('gives the same calibration errors', () => {
    const errors = STRATEGIES.map((_, label) =>
      expectedCalibrationError(
        reference.probabilities.map((row, index) => ({
          probability: row[label]!,
          happened: reference.truth[index]![label] === '1',
        })),
      ),
    );
    expect(errors).toEqual(closeTo(reference.calibrationErrors));
  });
});

it('puts a probability of 1 in the last bin', () => {
  expect(
    expectedCalibrationError([
      { probability: 1, happened: false },
      { probability: 0.9, happened: true },
    ]),
  ).toBeCloseTo(0.45);
});

it('scores games pooled, not averaged', () => {
  const tallies = [utterances.slice(0, 10), utterances.slice(10, 90), utterances.slice(90)].map(tallyOf);
  expect(scoresOfTally(sumTallies(tallies))).toEqual(scoresOf(utterances));
  const { value, low, high } = scoresWithIntervals(tallies).avgF1;
  expect(value).toBeCloseTo(reference.avgF1, 10);
  expect(low).toBeLessThan(value);
  expect(high).toBeGreaterThan(value);
});

describe('bootstrap', () => {
  const games = Array.from({ length: 100 }, (_, index) => index);

  it('agrees with the textbook interval of a mean', () => {
    const margin = 1.96 * Math.sqrt((100 ** 2 - 1) / 12 / 100);
    const { value, low, high } = bootstrap(games, mean, { resamples: 4000 });
    expect(value).toBe(49.5);
    expect(Math.abs(low - (value - margin))).toBeLessThan(0.4);
    expect(Math.abs(high - (value + margin))).toBeLessThan(0.4);
  });

  it('repeats for a seed, and differs for another', () => {
    expect(bootstrap(games, mean, { seed: 3 })).toEqual(bootstrap(games, mean, { seed: 3 }));
    expect(bootstrap(games, mean, { seed: 3 })).not.toEqual(bootstrap(games, mean, { seed: 4 }));
  });

  it('leaves out resamples that have no figure', () => {
    const { low, high } = bootstrap([1, 2], (sample) => (sample[0] === sample[1] ? NaN : 7));
    expect([low, high]).toEqual([7, 7]);
  });

  it('shuffles without losing anything', () => {
    const mixed = shuffled(games, seededRandom(1));
    expect(mixed).not.toEqual(games);
    expect(mixed.toSorted((one, other) => one - other)).toEqual(games);
  });
});

// The worked examples of Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability".
describe("Krippendorff's alpha", () => {
  const unitsOf = (...coders: string[]) =>
    [...coders[0]!].map((_, unit) => coders.map((values) => values[unit]).filter((value) => value !== '.'));

  it('is 0.095 for the binary example', () => {
    expect(nominalAlpha(unitsOf('0100000010', '1110010000'))).toBeCloseTo(0.095, 3);
  });

  it('is 0.743 for four coders with missing values', () => {
    expect(nominalAlpha(unitsOf('123321412...', '1233224125.3', '.3332342251.', '12332441251.'))).toBeCloseTo(
      0.743,
      3,
    );
  });

  it('is 1 for full agreement, and undefined without variation or pairs', () => {
    expect(nominalAlpha(unitsOf('0110', '0110'))).toBe(1);
    expect(nominalAlpha(unitsOf('000', '000'))).toBeNull();
    expect(nominalAlpha(unitsOf('0.', '.1'))).toBeNull();
  });
});
