import { describe, expect, it } from 'vitest';
import { agreementOf, compareLabellings, labellingsOfSameGame } from '../../../src/analysis/agreement';
import { groupByGame, isSameGame, markOf } from '../../../src/analysis/same-game';
import { openDataset } from '../../../src/cli/dataset-folder';
import type { Game, Utterance } from '../../../src/game/game';
import { inventedGame } from '../../support/invented-game';

const game = inventedGame(1, { lines: 300 });
const second = inventedGame(1, { lines: 300, labeller: 2 });

/** As a file without ids is read. */
const withLines = (lines: Utterance[]): Game => ({
  ...game,
  origin: undefined,
  utterances: lines.map((line, place) => ({ ...line, id: String(place + 1) })),
});
const withExtraLine = ({ utterances }: Game, text = 'Is it recording?') =>
  withLines(utterances.toSpliced(1, 0, { ...utterances[0]!, text }));
const asCaptions = ({ utterances }: Game) => {
  const text = utterances.map((line) => line.text.toUpperCase().replace(/[.,?]/g, '')).join(' ');
  return withLines(text.match(/(\S+\s*){1,4}/g)!.map((cue) => ({ ...utterances[0]!, text: cue })));
};

describe('the same game', () => {
  it.each([
    ['another labelling', second],
    ['a line added near the start', withExtraLine(game)],
    ['captions, cut into other lines', asCaptions(game)],
    ['an excerpt', withLines(game.utterances.slice(100, 160))],
  ])('is known in %s', (_, other) => {
    expect(isSameGame(markOf(game), markOf(other))).toBe(true);
    expect(isSameGame(markOf(inventedGame(2, { lines: 300 })), markOf(other))).toBe(false);
  });

  it('joins two halves through the whole, and keeps empty games apart', () => {
    const [head, tail] = [withLines(game.utterances.slice(0, 150)), withLines(game.utterances.slice(150))];
    const groups = groupByGame([head, withLines([]), tail, withLines([]), game], (one) => one);
    expect(groups.map(({ length }) => length)).toEqual([3, 1, 1]);
  });

  it('is marked as the heads that users keep have marked it', () => {
    const { lines, passages } = markOf(inventedGame(1, { lines: 3 }));
    expect([[...lines], [...passages]]).toMatchInlineSnapshot(`
      [
        [
          716071467,
          1031967398,
          2368225332,
        ],
        [
          1507265772,
          2068690078,
          2295259269,
          4137480054,
        ],
      ]
    `);
  });

  it.skipIf(!process.env.WEREWOLF_DATASET)('tells the dataset’s games apart by their words', async () => {
    const splits = await openDataset().splitsPresent(['Youtube/train', 'Youtube/val', 'Ego4D/train']);
    const games = [...splits.values()].flat();
    const copies = games.flatMap((one) => [withExtraLine(one), asCaptions(one)]);
    const sizes = groupByGame(copies, (one) => one).map(({ length }) => length);
    // Retro 1's Game10 begins where its Game9 does, and holds the same talk.
    expect(sizes.sort()).toEqual([...games.slice(2).map(() => 2), 4]);
  });
});

describe('agreement', () => {
  const compare = (...games: Game[]) => compareLabellings(labellingsOfSameGame(games)[0]!);
  const ofTwo = agreementOf([compare(game, second)]);

  it.each(['Is it recording?', 'Yeah'])('is not changed by the extra line “%s”', (text) => {
    const shifted = withExtraLine(second, text);
    shifted.utterances[1]!.labels = second.utterances[1]!.labels;
    expect(agreementOf([compare(game, shifted)])).toEqual({ ...ofTwo, alone: 1 });
    expect(ofTwo.compared).toBe(300);
  });

  it('does not take a copy, or an earlier state, for another person', () => {
    const earlier = withLines(
      game.utterances.map((line, at) => (at < 99 ? line : { ...line, labels: null })),
    );
    const comparison = compare(earlier, game, second, withExtraLine(game));
    expect(comparison).toMatchObject({ labellings: 2, copies: 2, nearCopies: 0 });
    expect(agreementOf([comparison]).alpha).toEqual(ofTwo.alpha);
  });

  it('points out a copy with a few corrections', () => {
    const corrected = withLines([...second.utterances.slice(0, 5), ...game.utterances.slice(5)]);
    expect(compare(game, corrected)).toMatchObject({ labellings: 2, nearCopies: 1 });
  });

  it('does not compare accepted predictions', () => {
    const accepting = withLines(second.utterances.map((line, at) => ({ ...line, accepted: at >= 100 })));
    expect(agreementOf([compare(game, accepting)]).compared).toBe(100);
  });

  it('does not pair lines by id where the numbering is out of step', () => {
    const shifted = withExtraLine(second);
    for (const place of [13, 14]) shifted.utterances[place]!.text += ' Or so.';
    expect(agreementOf([compare(game, shifted)])).toMatchObject({ compared: 298, reworded: 0 });
  });
});
