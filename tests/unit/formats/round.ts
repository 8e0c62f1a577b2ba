import type { Said } from './read';

/** An invented round, for tests to write in each tool's way. */
export const TURNS = [
  { name: 'Ada', id: 0, start: 3, text: 'I was the Seer, and I looked at Ben.' },
  { name: 'Ben', id: 1, start: 9, text: 'What did you see there?' },
  { name: 'Ada', id: 0, start: 14, text: 'You are a Werewolf.' },
  { name: 'Cy', id: 2, start: 64, text: 'Then we all vote for Ben!' },
].map((turn) => {
  const words = turn.text.split(' ').map((word, place) => ({
    ...turn,
    text: word,
    bare: word.toLowerCase().replace(/\W/g, ''),
    stop: /\W$/.exec(word)?.[0],
    start: turn.start + place * 0.25,
    end: turn.start + (place + 1) * 0.25,
  }));
  return { ...turn, end: words.at(-1)!.end, words };
});
export type Turn = (typeof TURNS)[number];
export const WORDS = TURNS.flatMap(({ words }) => words);
export const RUNNING_TEXT = TURNS.map(({ text }) => text).join(' ');

export const saidBy = (nameOf: (turn: Turn) => string | null): Said[] =>
  TURNS.map((turn) => [nameOf(turn), turn.start, turn.text]);
export const NAMED = saidBy(({ name }) => name);
export const NUMBERED = saidBy(({ id }) => `Speaker ${id}`);
export const UNNAMED = saidBy(() => null);

/** `hh:mm:ss` */
export const clock = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 19);
export const lines = (write: (turn: Turn, index: number) => string): string => TURNS.map(write).join('\n');
