import { cross, range, sum } from 'd3';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/metrics/random';
import { callOf, chancesOf, trueOutcomesOf } from '../../../src/votes/verdict';
import { gameOf } from '../../support/vote-games';

const numbersOf = (shares: number[][]) => chancesOf(shares).map(({ chance }) => chance);
const near = (numbers: number[], digits = 9) => numbers.map((number) => expect.closeTo(number, digits));
const certain = (...votes: number[]) =>
  votes.map((vote) => votes.map((_, player) => Number(player === vote)));

describe('the chance of being voted out', () => {
  it.each([4, 8])('follows the rules among %i', (count) => {
    const circle = range(count).map((voter) => (voter + 1) % count);
    const tie = range(count).map((voter) => 1 - (voter % 2));
    const others = Array<number>(count - 2).fill(0);
    expect(numbersOf(certain(...circle))).toEqual(near([0, 0, ...others, 1]));
    expect(numbersOf(certain(...tie))).toEqual(near([1, 1, ...others, 0]));
    expect(numbersOf(certain(...tie.with(2, 0)))).toEqual(near([1, 0, ...others, 0]));
  });

  it('is that of every way in which five can vote', () => {
    const random = seededRandom(3);
    const players = range(5);
    const shares = players.map((voter) => {
      const odds = players.map((player) => (player === voter ? 0 : random()));
      return odds.map((odd) => odd / sum(odds));
    });
    const expected = [...players, 5].map(() => 0);
    for (const votes of (cross as (...lists: number[][]) => number[][])(...players.map(() => players))) {
      const chance = votes.reduce((product, vote, voter) => product * shares[voter]![vote]!, 1);
      const counts = players.map((player) => votes.filter((vote) => vote === player).length);
      const most = Math.max(...counts);
      for (const place of most > 1 ? players.filter((one) => counts[one] === most) : [5])
        expected[place]! += chance;
    }
    expect(numbersOf(shares)).toEqual(near(expected));
  });

  it('is drawn closely, and alike each time, for twenty', () => {
    // Nine votes for each of the first two, and two voters who decide it.
    const shares = certain(1, 0, ...range(18).map((voter) => voter % 2));
    for (const voter of [18, 19]) shares[voter] = range(20).map((player) => [0.7, 0.3][player] ?? 0);
    const [first, second] = numbersOf(shares) as [number, number];
    expect(Math.abs(first - (1 - 0.3 ** 2))).toBeLessThan(0.02);
    expect(Math.abs(second - (1 - 0.7 ** 2))).toBeLessThan(0.02);
    expect(numbersOf(shares)).toEqual(numbersOf(shares));
  });
});

describe('the call', () => {
  const called = (shares: number[][]) => callOf(chancesOf(shares)).map(({ outcome }) => outcome);

  it('is not the largest mean', () => {
    const mostlyCircle = certain(1, 2, 3, 0).with(1, [0.2, 0, 0.8, 0]);
    expect(called(mostlyCircle)).toEqual(['nobody']);
  });

  it('names both of a tie, and no one while none stands out', () => {
    expect(called(certain(1, 0, 0, 1))).toEqual([0, 1]);
    expect(called(range(4).map((voter) => range(4).map((player) => Number(player !== voter) / 3)))).toEqual(
      [],
    );
  });
});

it('knows the true outcome only from every vote', () => {
  const game = gameOf(['Ada', 'Bruno', 'Cleo', 'Dev'], []);
  const outAfter = (...votes: (string | null)[]) =>
    trueOutcomesOf({
      ...game,
      players: game.players.map((player, at) => ({ ...player, votedFor: votes[at] ?? null })),
    });
  expect(outAfter('Bruno', 'Ada', 'Ada', 'Bruno')).toEqual([0, 1]);
  expect(outAfter('Bruno', 'Cleo', 'Dev', 'Ada')).toEqual(['nobody']);
  expect(outAfter('Bruno', 'Ada', 'Ada', null)).toBeNull();
});
