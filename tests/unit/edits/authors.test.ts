import { describe, expect, it } from 'vitest';
import * as edits from '../../../src/analysis/edits';
import { History, type Author } from '../../../src/analysis/history';
import type { Game } from '../../../src/game/game';
import { line, smallGame } from '../../support/small-game';

type Change = (game: Game) => Game;
const after = (...changes: [Author, Change][]) =>
  changes.reduce(
    (history, [author, change]) => history.push(change(history.present.game), author),
    History.of(smallGame()),
  );
const say =
  (id: string, text: string): Change =>
  (game) =>
    edits.reword(game, id, { text });
const append =
  (id: string): Change =>
  (game) => ({ ...game, utterances: [...game.utterances, line(id, null, 20, 'More.')] });
const remove =
  (id: string): Change =>
  (game) =>
    edits.deleteUtterance(game, id);
const lineOf = ({ present }: History, id: string) => present.game.utterances.find((one) => one.id === id);
const idsOf = ({ present }: History) => present.game.utterances.map(({ id }) => id).join(' ');

describe('a machine’s change', () => {
  it('is no undo step, and leaves what could be redone', () => {
    expect(after(['machine', say('5', 'Heard.')]).canUndo).toBe(false);
    const undone = after(['person', say('4', 'Typed.')]).undo();
    const redone = undone.push(say('5', 'Heard.')(undone.present.game), 'machine').redo();
    expect([lineOf(redone, '4')!.text, lineOf(redone, '5')!.text]).toEqual(['Typed.', 'Heard.']);
  });

  it('survives the undoing of an earlier edit, even of the same line', () => {
    const history = after(
      ['person', say('5', 'Typed.')],
      ['machine', (game) => edits.setSpeaker(game, '5', 'Zoë')],
      ['machine', append('6')],
      ['machine', (game) => ({ ...game, videoOffsets: [3] })],
    ).undo();
    expect(lineOf(history, '5')).toMatchObject({ text: 'Who is left?', speaker: 'Zoë' });
    expect(history.present.game).toMatchObject({ videoOffsets: [3], players: [{}, {}, {}, { name: 'Zoë' }] });
    expect(idsOf(history)).toBe('1 2 3 4 5 6');
  });

  it('never overwrites a person’s, even after it has once agreed', () => {
    const history = after(
      ['person', say('5', 'Typed.')],
      ['machine', say('5', 'Typed.')],
      ['machine', say('5', 'Heard.')],
    );
    expect(lineOf(history, '5')!.text).toBe('Typed.');
  });

  it('neither deletes a corrected or inserted line, nor brings back a deleted one', () => {
    const history = after(
      ['person', say('5', 'Typed.')],
      ['person', append('mine')],
      ['person', remove('2')],
      ['machine', (game) => ({ ...game, utterances: smallGame().utterances.slice(0, 3) })],
    );
    expect(idsOf(history)).toBe('1 3 5 mine');
    expect(idsOf(history.undo().undo().undo())).toBe('1 2 3 5');
  });

  it('keeps a person’s seating and title while it adds a player', () => {
    const history = after(
      ['person', (game) => ({ ...game, title: 'Mine', players: game.players.toReversed() })],
      ['machine', () => edits.addPlayer({ ...smallGame(), title: 'Guessed' }, 'Zoë')],
    );
    expect(history.present.game.title).toBe('Mine');
    expect(history.present.game.players.map(({ name }) => name)).toEqual(['Ilse', 'Zoë', 'Tobin', 'Maren']);
  });
});

it('undo gives back the very game, and an edit that changes nothing is no step', () => {
  const start = History.of(smallGame());
  expect(start.push(start.present.game)).toBe(start);
  expect(start.push(say('5', 'Typed.')(start.present.game)).undo().present.game).toBe(start.present.game);
});
