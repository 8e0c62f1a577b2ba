import { describe, expect, it } from 'vitest';
import { asCertain } from '../../../src/analysis/analyse';
import { carryOver } from '../../../src/analysis/carry-over';
import * as edits from '../../../src/analysis/edits';
import { History } from '../../../src/analysis/history';
import { isSameGame, markOf } from '../../../src/analysis/same-game';
import { matchingIndices, searchPattern, type TranscriptFilter } from '../../../src/analysis/search';
import { newPlayer, type Game } from '../../../src/game/game';
import { phraseOf } from '../../../src/game/move-wording';
import { moves, withMoves } from '../../support/moves';
import { smallGame } from '../../support/small-game';

const plain = smallGame();
const game = withMoves(plain, { 2: 'claim Seer; accuse Tobin', 4: 'swap Maren Ilse; ask Maren; ask Ilse' });
const read = ({ utterances }: Game) =>
  Object.fromEntries(
    utterances.flatMap(({ id, givenMoves }) =>
      givenMoves ? [[id, givenMoves.map(phraseOf).join(', ')]] : [],
    ),
  );

describe('a person’s moves', () => {
  it('are set without the model’s probabilities, and unset again', () => {
    const heard = moves('ask Ilse').map((move) => ({ ...move, probability: 0.7 }));
    const given = edits.setMoves(plain, '4', heard);
    expect(given.utterances[3]!.givenMoves).toEqual(moves('ask Ilse'));
    expect(edits.setMoves(given, '4', heard)).toBe(given);
    expect(edits.setMoves(given, '4', undefined)).toEqual(plain);
    expect(isSameGame(markOf(given), markOf(plain))).toBe(true);
  });

  it('follow a rename', () => {
    expect(read(edits.renameSpeaker(game, 'Maren', 'Mia'))[4]).toBe(
      'swapped Mia and Ilse, asks Mia, asks Ilse',
    );
  });

  it('after a merge are not doubled, and never aimed at their speaker', () => {
    expect(read(edits.renameSpeaker(game, 'Ilse', 'Maren'))[4]).toBe('swapped Maren and someone, asks Maren');
    expect(read(edits.renameSpeaker(game, 'Tobin', 'Maren'))[2]).toBe('claims Seer, accuses someone');
  });

  it.each([
    ['no longer plays', edits.removePlayer(game, 'Tobin')],
    ['is merged into the narrator', edits.renameSpeaker(game, 'Tobin', 'Narrator')],
    ['is given the line', edits.setSpeaker(game, '2', 'Tobin')],
    ['is given the line in the editor', edits.reword(game, '2', { speaker: 'Tobin', text: 'So.' })],
  ])('lose a target who %s', (_, changed) => expect(read(changed)[2]).toBe('claims Seer, accuses someone'));

  it('go with the half that names them, and come together again', () => {
    const split = edits.splitUtterance(game, '2', 'I am the seer.'.length);
    expect(read(split)).toMatchObject({ 2: 'claims Seer', 2.1: 'accuses Tobin' });
    expect(read(edits.joinWithNext(split, '2'))).toEqual(read(game));
    expect(read(edits.splitUtterance(game, '4', 6))).toMatchObject({ 4: read(game)[4], 4.1: '' });
    expect(read(edits.joinWithNext(edits.splitUtterance(plain, '2', 4), '2'))).toEqual({});
  });

  it('of the second line outlast a join, unless aimed at its new speaker', () => {
    const joined = edits.joinWithNext(withMoves(plain, { 5: 'ask Tobin; defend Ilse' }), '4');
    expect(read(joined)).toEqual({ 4: 'asks someone, defends Ilse' });
  });
});

describe('a machine’s change', () => {
  const history = History.of(plain).push(game);

  it('that renames a player renames them in a person’s moves, also after undo and redo', () => {
    const renamed = history.push(edits.renameSpeaker(game, 'Tobin', 'Toby'), 'machine');
    expect(read(renamed.present.game)[2]).toBe('claims Seer, accuses Toby');
    expect(read(renamed.undo().present.game)).toEqual({});
    expect(read(renamed.undo().redo().present.game)[2]).toBe('claims Seer, accuses Toby');
  });

  it('cannot take away a player whom they name', () => {
    const { game: merged } = history.push(edits.removePlayer(game, 'Ilse'), 'machine').present;
    expect([read(merged), merged.players.at(-1)?.name]).toEqual([read(game), 'Ilse']);
  });
});

describe('a table that is read again', () => {
  const version = { game, unedited: plain };

  it('takes the moves along', () => {
    const fresh = { ...plain, utterances: plain.utterances.map((line) => ({ ...line, id: `r${line.id}` })) };
    expect(read(carryOver(version, fresh)!)).toEqual({ r2: read(game)[2], r4: read(game)[4] });
  });

  it('does not fit them if their targets are gone', () => {
    const utterances = plain.utterances.map((line) => ({ ...line, speaker: 'P1' }));
    expect(carryOver(version, { ...plain, utterances, players: [newPlayer('P1')] })).toBeNull();
  });
});

it.each<[TranscriptFilter, number[]]>([
  [{ pattern: searchPattern('ACCUSES tobin') }, [1]],
  [{ pattern: searchPattern('ilse') }, [3]],
  [{ move: 'any' }, [1, 2, 3]],
  [{ move: 'given' }, [1, 3]],
  [{ move: 'vote' }, [2]],
  [{ move: 'any', target: 'Tobin' }, [1, 2]],
  [{ move: 'given', target: 'Tobin' }, [1]],
  [{ move: 'swap', target: 'Ilse' }, [3]],
  [{ move: 'accuse', target: 'Ilse' }, []],
])('the filter %o lists %j, by a person’s moves before the model’s', (filter, indices) => {
  const predictions = ['', 'accuse Ilse', 'vote Tobin', '', ''].map((heard) => ({
    ...asCertain([]),
    moves: moves(heard).map((move) => ({ ...move, probability: 0.8 })),
  }));
  expect(matchingIndices(game.utterances, predictions, filter)).toEqual(indices);
});
