import { describe, expect, it } from 'vitest';
import { spacedOut } from '../../../src/charts/timeline-pins';
import { forecastOf } from '../../../src/votes/forecast';
import { fullTallyOf } from '../../../src/votes/full/tally';
import { SHIPPED_WEIGHTS } from '../../../src/votes/shipped-weights';
import { shiftsOf, turningPointsOf, type Shift } from '../../../src/votes/turning-points';
import { madeUp, move, type Line } from '../../support/vote-games';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev'];
const LINES: Line[] = [
  ['Ada', 'Good morning.'],
  ['Bruno', 'Not her, him.', move('defend', 'Cleo'), move('accuse', 'Dev')],
  ['Narrator', 'Vote for Ada.', move('vote', 'Ada')],
  ['Cleo', 'Hm.'],
  ['Ada', 'Him, then.', move('vote', 'Dev')],
];

const shiftsIn = (lines: Line[]) =>
  [
    ...shiftsOf(fullTallyOf(madeUp(NAMES, lines)), SHIPPED_WEIGHTS.full, {
      players: 4,
      utterances: lines.length,
    }),
  ].filter((shift) => shift !== null);

describe('a line’s shift', () => {
  it('is what the verdict was just before it and just after', () => {
    const tally = fullTallyOf(madeUp(NAMES, LINES));
    const devAfter = (heard: number) => {
      tally.advanceTo(heard);
      return expect.closeTo(forecastOf(tally, SHIPPED_WEIGHTS.full, 4).chances[3]!.chance, 9);
    };
    expect(shiftsIn(LINES)).toEqual([
      { utterance: 1, outcome: 3, before: devAfter(1), after: devAfter(2), reason: 'Bruno accused Dev' },
      {
        utterance: 4,
        outcome: 3,
        before: devAfter(4),
        after: devAfter(5),
        reason: 'Ada urged a vote for Dev',
      },
    ]);
  });

  it('owes nothing to later lines', () => {
    expect(shiftsIn(LINES.slice(0, 2))).toEqual(shiftsIn(LINES).slice(0, 1));
  });
});

describe('turning points', () => {
  const listed = (sizes: number[], heard = Infinity) =>
    turningPointsOf(
      sizes.map((size, utterance): Shift => ({
        utterance,
        outcome: 0,
        before: 0.5,
        after: 0.5 + size,
        reason: '',
      })),
      heard,
    ).map(({ utterance }) => utterance);

  it('are the five largest so far, up or down, in order', () => {
    const sizes = [0.1, -0.3, 0.06, 0.2, 0.07, 0.08, 0.4];
    expect(listed(sizes)).toEqual([0, 1, 3, 5, 6]);
    expect(listed(sizes, 6)).toEqual([0, 1, 3, 4, 5]);
  });

  it('are three where the rest are slight, and fewer where little has happened', () => {
    expect(listed([0.03, 0.04, 0.3, 0.025, 0.021])).toEqual([0, 1, 2]);
    expect(listed([0.001, 0.3])).toEqual([1]);
  });

  it('get pins that neither overlap nor leave the chart', () => {
    expect(spacedOut([10, 12, 60, 98, 99], 10, 100)).toEqual([10, 20, 60, 90, 100]);
  });
});
