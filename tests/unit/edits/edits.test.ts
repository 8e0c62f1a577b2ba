import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as edits from '../../../src/analysis/edits';
import { readTimeField, writeTimeField } from '../../../src/features/transcript/time-field';
import { LensError } from '../../../src/game/errors';
import type { Game } from '../../../src/game/game';
import { line, smallGame } from '../../support/small-game';

const game = smallGame();
const ids = ({ utterances }: Game) => utterances.map(({ id }) => id);
const players = (edited: Game) => edited.players.map(({ name }) => name);
const votes = (edited: Game) => edited.players.map(({ votedFor }) => votedFor);

describe('labels', () => {
  test("toggle in the paper's order, and the last one off is No Strategy", () => {
    const both = edits.toggleLabel(edits.toggleLabel(game, '4', 'Evidence'), '4', 'Accusation');
    expect(both.utterances[3]!.labels).toEqual(['Accusation', 'Evidence']);
    expect(edits.toggleLabel(game, '3', 'Call for Action').utterances[2]!.labels).toEqual([]);
  });

  test('No Strategy twice leaves the utterance unlabelled', () => {
    const once = edits.toggleNoStrategy(game, '2');
    expect(once.utterances[1]!.labels).toEqual([]);
    expect(edits.toggleNoStrategy(once, '2').utterances[1]!.labels).toBeNull();
  });
});

test('an edit that changes nothing returns the same game', () => {
  expect(edits.setLabels(game, '2', ['Identity Declaration'])).toBe(game);
  expect(edits.reword(game, '3', { text: ' Vote for him. ', speaker: 'Maren' })).toBe(game);
  expect(edits.renameSpeaker(game, 'Maren', ' Maren ')).toBe(game);
  expect(edits.changePlayer(game, 'Maren', { startRole: 'Seer' })).toBe(game);
  expect(edits.setTitle(game, 'Kitchen table')).toBe(game);
});

describe('utterances', () => {
  test('rewording keeps the id and the labels', () => {
    const edited = edits.reword(game, '3', { text: 'Vote for her.', start: 4.5, end: 5 });
    expect(edited.utterances[2]).toEqual({
      ...game.utterances[2],
      text: 'Vote for her.',
      start: 4.5,
      end: 5,
    });
    expect(edits.firstDifference(game, edited)).toBe(2);
  });

  test('a split estimates the second start, and a join undoes it', () => {
    const split = edits.splitUtterance(game, '2', 13);
    expect(ids(split)).toEqual(['1', '2', '2.1', '3', '4', '5']);
    expect(split.utterances[2]).toMatchObject({ speaker: 'Maren', start: 3, labels: null });
    const atSpace = edits.splitUtterance(game, '2', 14);
    expect(atSpace.utterances.slice(1, 3).map(({ text }) => text)).toEqual(['I am the seer.', 'Tobin lies.']);
    expect(edits.joinWithNext(atSpace, '2')).toEqual(game);
  });

  test('a join keeps the labels of both, and takes the speaker that is known', () => {
    expect(edits.joinWithNext(game, '2').utterances[1]!.labels).toEqual([
      'Identity Declaration',
      'Call for Action',
    ]);
    expect(edits.joinWithNext(game, '4').utterances[3]).toMatchObject({ speaker: 'Tobin', labels: null });
  });

  const restarted = { ...game, utterances: [line('1', null, 200, 'Late.'), line('2', null, 0, 'Early.')] };
  test.each<[string, () => Game]>([
    ['needs some text', () => edits.reword(game, '2', { text: ' ' })],
    ['end is before the start', () => edits.reword(game, '2', { end: 1 })],
    ['zero or more', () => edits.reword(game, '2', { start: NaN })],
    ['cursor inside', () => edits.splitUtterance(game, '2', 0)],
    ["Tobin's, not Maren's", () => edits.joinWithNext(game, '3')],
    ['last utterance', () => edits.joinWithNext(game, '5')],
    ['clock restarts', () => edits.joinWithNext(restarted, '1')],
    ['at least one', () => edits.deleteUtterance(edits.deleteUtterance(restarted, '1'), '2')],
    ['name cannot be empty', () => edits.renameSpeaker(game, 'Maren', ' ')],
    ['not a player', () => edits.changePlayer(game, 'Maren', { votedFor: 'Narrator' })],
  ])('refuses: %s', (message, edit) => expect(edit).toThrow(message));

  test('any run of splits, joins and inserts keeps ids unique, times in order and every letter', () => {
    const letters = ({ utterances }: Game) =>
      utterances.map(({ text }) => text.replace(/[\s#]/g, '')).join('');
    const step = fc.tuple(fc.constantFrom('split', 'join', 'insert'), fc.nat(), fc.nat(30));
    const check = (steps: [string, number, number][]) => {
      let edited = game;
      for (const [kind, place, at] of steps) {
        const index = place % edited.utterances.length;
        const { id, start } = edited.utterances[index]!;
        try {
          if (kind === 'split') edited = edits.splitUtterance(edited, id, at);
          else if (kind === 'join') edited = edits.joinWithNext(edited, id);
          else
            edited = edits.insertUtterance(edited, index + 1, { speaker: null, start, end: null, text: '#' });
        } catch (error) {
          if (!(error instanceof LensError)) throw error;
        }
      }
      const starts = edited.utterances.map(({ start }) => start!);
      expect(new Set(ids(edited)).size).toBe(edited.utterances.length);
      expect(starts).toEqual(starts.toSorted((one, other) => one - other));
      expect(letters(edited)).toBe(letters(game));
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 40, size: 'max' }), check), { seed: 6 });
    expect(game).toEqual(smallGame());
  });
});

describe('speakers', () => {
  test('a new one becomes a player, but not a narrator or someone left out before', () => {
    expect(players(edits.setSpeaker(game, '5', ' Ode '))).toEqual(['Maren', 'Tobin', 'Ilse', 'Ode']);
    expect(players(edits.setSpeaker(game, '5', 'Timer'))).toEqual(players(game));
    expect(players(edits.setSpeaker(edits.removePlayer(game, 'Tobin'), '5', 'Tobin'))).toEqual([
      'Maren',
      'Ilse',
    ]);
  });

  test('lines, roles, seat and votes follow a rename', () => {
    const renamed = edits.renameSpeaker(game, 'Tobin', 'Toby');
    expect(renamed.players[1]).toEqual({ ...game.players[1], name: 'Toby', aliases: ['Tobin'] });
    expect(votes(renamed)).toEqual(['Toby', 'Ilse', 'Toby']);
    expect(renamed.utterances[3]!.speaker).toBe('Toby');
  });

  test("a merge keeps the remaining player's facts and fills the gaps", () => {
    const merged = edits.renameSpeaker(game, 'Maren', 'Ilse');
    expect(merged.players).toEqual([
      game.players[1],
      { ...game.players[0], name: 'Ilse', aliases: ['Maren'] },
    ]);
    expect(edits.renameSpeaker(game, 'Tobin', 'Maren').players[0]).toMatchObject({
      startRole: 'Seer',
      endRole: 'Robber',
    });
  });

  test('a listed player merged with an unlisted speaker plays, whichever name stays', () => {
    const unlisted = { ...game, utterances: [line('1', 'Ilsa', 0, 'Hello.')] };
    expect(players(edits.renameSpeaker(unlisted, 'Ilse', 'Ilsa'))).toEqual(['Maren', 'Tobin', 'Ilsa']);
    expect(edits.renameSpeaker(unlisted, 'Ilsa', 'Ilse').players).toEqual(
      game.players.with(2, { ...game.players[2]!, aliases: ['Ilsa'] }),
    );
  });

  test('votes for someone who stops playing go, and their lines stay', () => {
    for (const edited of [
      edits.removePlayer(game, 'Tobin'),
      edits.renameSpeaker(game, 'Tobin', 'Narrator'),
    ]) {
      expect(votes(edited)).toEqual([null, null]);
      expect(ids(edited)).toEqual(ids(game));
    }
  });
});

test('time fields read back what they show, and refuse what is no time', () => {
  for (const time of [null, 0, 10, 65.5, 59.999, 3725.04])
    expect(readTimeField(writeTimeField(time))).toBe(time);
  expect(readTimeField('65,5')).toBe(65.5);
  expect(() => readTimeField('1:75')).toThrow('not a time');
});
