import { describe, expect, it } from 'vitest';
import { insertUtterance, joinWithNext, splitUtterance } from '../../../src/analysis/edits';
import { countLongTurns, splitTurns } from '../../../src/analysis/edits/turns';
import type { Game, Utterance } from '../../../src/game/game';

const gameOf = (...lines: Partial<Utterance>[]): Game => ({
  title: 'Turns',
  players: [],
  utterances: lines.map((line, index) => ({
    id: String(index + 1),
    speaker: 'Ada',
    start: null,
    end: null,
    text: 'Yes.',
    labels: null,
    ...line,
  })),
});

describe('turns become sentences', () => {
  it('that keep the turn’s id and columns, and share out its time', () => {
    const columns = { mood: 'calm' };
    const game = gameOf(
      { start: 10, end: 14, text: 'I am the Seer. Ben? Ben is a wolf, I say', columns },
      { id: '1.1' },
    );
    expect(splitTurns(game).utterances).toMatchObject([
      { id: '1', turn: '1', start: 10, end: 11.5, text: 'I am the Seer.', columns },
      { id: '1.2', turn: '1', start: 11.5, end: 12, text: 'Ben?', columns },
      { id: '1.3', turn: '1', start: 12, end: 14, text: 'Ben is a wolf, I say', columns },
      game.utterances[1]!,
    ]);
  });

  it.each([
    ['Ask Dr. Li or J. Ode. It was 3.5 seconds.', ['Ask Dr. Li or J. Ode.', 'It was 3.5 seconds.']],
    [
      'i was seer. you lie! “Really?” So am I. Well... maybe',
      ['i was seer.', 'you lie!', '“Really?”', 'So am I.', 'Well... maybe'],
    ],
    ['我是预言家。你是狼！', ['我是预言家。', '你是狼！']],
  ])('in %j', (text, sentences) => {
    expect(splitTurns(gameOf({ text })).utterances.map((line) => line.text)).toEqual(sentences);
  });

  it('unless a person has labelled them', () => {
    const text = 'I am the Seer, and you are not. '.repeat(5);
    const labelled = gameOf({ text, labels: ['Accusation'] });
    expect(splitTurns(labelled)).toBe(labelled);
    expect([labelled, gameOf({ text }), splitTurns(gameOf({ text }))].map(countLongTurns)).toEqual([0, 1, 0]);
  });
});

it('own columns outlast a split, a join and an insertion', () => {
  const game = gameOf(
    { text: 'Yes. No.', columns: { phase: 'day', note: 'loud' } },
    { columns: { phase: 'day', note: 'shy', coder: 'B' } },
  );
  const split = splitUtterance(game, '1', 4);
  expect(split.utterances[1]!.columns).toEqual({ phase: 'day', note: 'loud' });
  expect(joinWithNext(game, '1').utterances[0]!.columns).toEqual({
    phase: 'day',
    note: 'loud | shy',
    coder: 'B',
  });
  const inserted = insertUtterance(game, 1, { speaker: 'Ada', start: null, end: null, text: 'Hm.' });
  expect(inserted.utterances[1]!.columns).toEqual({ phase: 'day' });
});
