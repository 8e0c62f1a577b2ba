import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { carryOver } from '../../../src/analysis/carry-over';
import * as edits from '../../../src/analysis/edits';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { layOutClock } from '../../../src/game/clock';
import { LensError } from '../../../src/game/errors';
import type { Game } from '../../../src/game/game';
import { NameFinder } from '../../../src/moves/names';
import { KNOWN_GAME } from '../../../src/votes/known-game';
import { line, smallGame } from '../../support/small-game';

const game = smallGame();

describe('former names', () => {
  test('are kept through two renames and a link', async () => {
    const renamed = edits.renameSpeaker(
      edits.renameSpeaker(KNOWN_GAME, 'Cleo', 'Player 3'),
      'Player 3',
      'P3',
    );
    const link = await readLink(
      new URL(await writeLink('https://example.org/', { shared: { game: renamed } })).hash,
    );
    expect(link).toEqual({ shared: { game: renamed } });
    expect(renamed.players[2]!.aliases).toContain('Cleo');
  });

  test('give way to a player who has the name now', () => {
    const mentions = new NameFinder(['Ben', 'Cara'], [['Cara', 'Benno Lind'], []]).mentionsIn('Cara, Lind');
    expect(mentions.map(({ player }) => player)).toEqual([1, 0]);
  });
});

test('no merge leaves a player voting for themself', () => {
  const votes = (from: string, to: string) =>
    edits.renameSpeaker(game, from, to).players.map(({ votedFor }) => votedFor);
  expect(votes('Ilse', 'Tobin')).toEqual(['Tobin', null]);
  expect(votes('Tobin', 'Maren')).toEqual(['Ilse', 'Maren']);
});

describe('accepted labels', () => {
  const accepted = edits.acceptLabels(edits.acceptLabels(game, '2', ['Evidence']), '4', []);
  const marked = ({ utterances }: Game) => utterances.filter((one) => one.accepted).map(({ id }) => id);

  test('are marked until they are changed, and never where a person gave the same', () => {
    expect(marked(accepted)).toEqual(['2', '4']);
    expect(marked(edits.toggleNoStrategy(edits.toggleLabel(accepted, '2', 'Defense'), '4'))).toEqual([]);
    expect(edits.acceptLabels(game, '3', ['Call for Action'])).toBe(game);
  });

  test('stay with the first half of a split, and mark a join', () => {
    expect(marked(edits.splitUtterance(accepted, '2', 14))).toEqual(['2', '4']);
    expect(marked(edits.joinWithNext(edits.acceptLabels(game, '3', []), '2'))).toEqual(['2']);
  });

  test("give way to the file's, and leave a person's own", () => {
    const own = (some: Game) => edits.toggleLabel(some, '3', 'Defense');
    expect(edits.restoreLabels(own(accepted), game)).toEqual(own(game));
    expect(edits.restoreLabels(accepted, accepted).utterances[1]!.labels).toBeNull();
  });
});

describe('video offsets', () => {
  const timed = (starts: number[], videoOffsets?: (number | null)[]): Game => ({
    ...game,
    utterances: starts.map((start, id) => line(`${id}`, null, start, 'Some words.')),
    ...(videoOffsets && { videoOffsets }),
  });
  const inVideo = (some: Game) => layOutClock(some).moments.map(({ videoTime }) => videoTime);

  test.each([[['0', '1']], [['1', '0']]])('stay with the second part when lines %j are deleted', (ids) => {
    const left = ids.reduce(edits.deleteUtterance, timed([10, 200, 3, 9], [0, 600]));
    expect(left.videoOffsets).toEqual([600]);
    expect(inVideo(left)).toEqual([603, 609]);
  });

  test('go with a mistyped time into its new part, which goes when it is mended', () => {
    const mistyped = edits.reword(timed([100, 110, 120]), '2', { start: 12 });
    expect(inVideo(mistyped)).toEqual([100, 110, 12]);
    expect(layOutClock(edits.reword(mistyped, '2', { start: 120 })).parts).toHaveLength(1);
    expect(inVideo(edits.reword(timed([100, 110, 12]), '2', { start: 120 }))).toEqual([100, 110, 120]);
  });

  test('stay with every line through any run of edits', () => {
    const start = timed([10, 90, 200, 3, 9, 150, 40, 45], [0, 600, 900]);
    const offsetsIn = (some: Game) =>
      new Map(
        inVideo(some).map((time, at) => [
          some.utterances[at]!.id,
          Math.round(time! - some.utterances[at]!.start!),
        ]),
      );
    const check = (steps: [number, number, number][]) => {
      let edited = start;
      for (const [kind, place, time] of steps) {
        const index = place % edited.utterances.length;
        const [before, { id }] = [edited, edited.utterances[index]!];
        try {
          edited = [
            () => edits.deleteUtterance(before, id),
            () => edits.reword(before, id, { start: time }),
            () =>
              edits.insertUtterance(before, index, { speaker: null, start: time, end: null, text: 'New.' }),
            () => edits.splitUtterance(before, id, 4),
            () => edits.joinWithNext(before, id),
          ][kind]!();
        } catch (error) {
          if (!(error instanceof LensError)) throw error;
        }
        const were = offsetsIn(before);
        for (const [one, offset] of offsetsIn(edited)) expect(offset).toBe(were.get(one) ?? offset);
      }
    };
    const step = fc.tuple(fc.nat(4), fc.nat(), fc.nat(300));
    fc.assert(fc.property(fc.array(step, { maxLength: 20, size: 'max' }), check), { seed: 2, numRuns: 150 });
  });
});

describe('another reading of a table', () => {
  const corrected = edits.splitUtterance(edits.toggleLabel(game, '4', 'Defense'), '2', 14);
  const reread = (lines = game.utterances): Game => ({
    ...game,
    utterances: lines.map((one, index) => ({ ...one, id: `${index + 1}`, end: 99 })),
  });

  test('takes the corrections by their words, although the rows are numbered anew', () => {
    const { utterances } = carryOver({ game: corrected, unedited: game }, reread(game.utterances.slice(1)))!;
    expect(utterances.map(({ text }) => text)).toEqual(corrected.utterances.slice(1).map(({ text }) => text));
    expect(utterances[3]).toMatchObject({ id: '3', speaker: 'Tobin', end: 99, labels: ['Defense'] });
  });

  test('takes none if a corrected line is missing', () => {
    expect(carryOver({ game: corrected, unedited: game }, reread(game.utterances.slice(0, 3)))).toBeNull();
  });
});
