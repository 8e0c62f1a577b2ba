import { describe, expect, it } from 'vitest';
import { agreementOf, compareLabellings, labellingsOfSameGame } from '../../../src/analysis/agreement';
import { personCounts, summariseModel } from '../../../src/analysis/game-summary';
import {
  averageLength,
  groupCounts,
  LABELS,
  shareOf,
  sumCounts,
  type Grouping,
} from '../../../src/analysis/label-counts';
import { openDataset } from '../../../src/cli/dataset-folder';
import { newPlayer, type Game } from '../../../src/game/game';
import { STRATEGIES, type Strategy } from '../../../src/game/strategy';
import { labelledGame } from '../../support/labelled-game';

const game = labelledGame(
  [
    ['Odile', 'You  took my card.', ['Accusation', 'Evidence']],
    ['Pascoe', 'She lies.', ['Accusation']],
    ['Odile', 'Hm.', []],
    [null, 'Nobody labelled this.'],
  ],
  { players: [{ ...newPlayer('Odile'), startRole: 'seer' }, newPlayer('Pascoe')] },
);

describe('label counts', () => {
  const counts = personCounts(game);
  const total = sumCounts([...counts.values()]);
  const sizesBy = (grouping: Grouping) =>
    groupCounts(
      [
        { game, counts, split: null },
        { game, counts, split: 'Ego4D/avalon' },
      ],
      grouping,
    ).map(({ name, utterances }) => [name, utterances]);

  it('counts labels and words, and leaves unlabelled utterances out', () => {
    expect(total.utterances).toBe(3);
    expect(LABELS.map((label) => averageLength(total, label))).toEqual([null, 3, null, null, null, 4, 1]);
    expect(LABELS.map((label) => shareOf(total, label))).toEqual([0, 0.5, 0, 0, 0, 0.25, 0.25]);
  });

  it('groups by player, starting role and source', () => {
    expect(sizesBy('player')).toEqual([
      ['Odile', 4],
      ['Pascoe', 2],
    ]);
    expect(sizesBy('role')).toEqual([
      ['Seer', 4],
      ['No role given', 2],
    ]);
    expect(sizesBy('source')).toEqual([
      ['Other games', 3],
      ['Ego4D Avalon', 3],
    ]);
  });

  it.skipIf(!process.env.WEREWOLF_DATASET)("gives the paper's Table 2 for YouTube", async () => {
    const splits = await Promise.all(
      (['train', 'val', 'test'] as const).map((name) => openDataset().games(`Youtube/${name}`)),
    );
    const all = sumCounts(splits.flat().flatMap((one) => [...personCounts(one).values()]));
    expect(STRATEGIES.map((label) => all.labels[label].count)).toEqual([1066, 2830, 3407, 1163, 2696, 1740]);
    expect(STRATEGIES.map((label) => averageLength(all, label)!.toFixed(2))).toEqual([
      '10.43',
      '11.06',
      '7.66',
      '9.53',
      '9.75',
      '9.80',
    ]);
  });
});

it("counts the model's labels apart, and compares them only where a person gave some", () => {
  const predicted: Strategy[][] = [['Evidence', 'Accusation'], ['Defense'], [], ['Defense']];
  const { counts, tally, disagreements } = summariseModel(
    game,
    predicted.map((strategies) => ({ strategies })),
  );
  expect(sumCounts([...counts.values()]).labels.Defense.count).toBe(2);
  expect(tally).toMatchObject({ utterances: 3, allRight: 2, confusions: { Defense: { falsePositives: 1 } } });
  expect(disagreements).toEqual([{ index: 1, labels: ['Accusation'], strategies: ['Defense'] }]);
});

describe('agreement', () => {
  const labelling = (flags: string, more?: Partial<Game>, topic = 'Line') =>
    labelledGame(
      [...flags].map((flag, index) => [
        'Odile',
        `${topic} ${index}`,
        flag === '.' ? undefined : flag === '1' ? ['Defense'] : [],
      ]),
      more,
    );
  const from = (recordingId: string) =>
    ({ origin: { source: 'Ego4D', recordingId, gameId: 'Game1' } }) as const;

  it('matches utterances by id, not by place, and skips those labelled once', () => {
    const [one, other] = [labelling('01000000101'), labelling('1110010000.')];
    other.utterances.reverse();
    other.utterances[3]!.text = 'Edited';
    const { alpha, compared, reworded } = agreementOf(
      labellingsOfSameGame([one, other]).map(compareLabellings),
    );
    expect([compared, reworded]).toEqual([10, 1]);
    expect(alpha.Defense).toBeCloseTo(0.095, 3);
    expect(alpha.Evidence).toBeNull();
  });

  it('finds labellings of one game, in whole or in part, among others', () => {
    const same = [
      labelling('0101', from('made-up-1')),
      labelling('1101', from('made-up-1')),
      labelling('01'),
    ];
    const others = [
      labelling('0101', {}, 'Other'),
      labelling('....'),
      labelling('0101', from('made-up-2'), 'Third'),
    ];
    expect(labellingsOfSameGame([...others, ...same])).toEqual([same]);
    expect(labellingsOfSameGame([same[0]!, labelling('0101', from('made-up-3'))])).toEqual([]);
  });
});
