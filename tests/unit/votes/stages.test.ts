import { expect, it } from 'vitest';
import { reliabilityChart } from '../../../src/cli/reliability-chart';
import { reliabilityOf, reportStages, stopsOf } from '../../../src/votes/stages';
import { madeUp, move, type Line } from '../../support/vote-games';

// Each vote that is spoken of is then nine times as likely as the other: log(1 + 1) × weight = log 9.
const WEIGHTS = { intercept: 0, byFeature: { 'last-vote': Math.log2(9) } };
const HM: Line = ['Cleo', 'Hm.'];

/** Ada and Bruno name Cleo in the last quarter, and Cleo votes for Ada. */
function stopsWith(adasVote: string) {
  const lines: Line[] = [
    HM,
    HM,
    HM,
    HM,
    HM,
    HM,
    ['Bruno', 'Her.', move('vote', 'Cleo')],
    ['Ada', 'Her.', move('vote', 'Cleo')],
  ];
  const { game, predictions } = madeUp(['Ada', 'Bruno', 'Cleo'], lines);
  const players = game.players.map((player, at) => ({ ...player, votedFor: [adasVote, 'Cleo', 'Ada'][at]! }));
  return stopsOf({ game: { ...game, players }, predictions }, WEIGHTS);
}

it('scores each stage on what was said by then', () => {
  const { stages, midGameGain } = reportStages([stopsWith('Cleo'), stopsWith('Bruno')]);
  expect(midGameGain.value).toBe(0);
  expect(stages[2]).toMatchObject({ share: 0.75, top1: 0.5, calls: { of: 2, made: 0, right: 0 } });
  expect(stages[3]).toMatchObject({
    top1: 4 / 6,
    gain: expect.closeTo((3 * Math.log(1.8) + Math.log(0.2)) / 6, 2),
    calls: { of: 2, made: 2, right: 1 },
  });
});

it('charts how often each probability came true', () => {
  const games = [...Array(9).fill(stopsWith('Cleo')), ...Array(3).fill(stopsWith('Bruno'))];
  const chart = reliabilityChart(reliabilityOf(games));
  expect(chart).toContain('Said 50%, happened in 50% of 72');
  expect(chart).toContain('Said 81%, happened in 75% of 12');
});
