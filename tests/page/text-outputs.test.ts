import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OutputStore } from '../../src/features/text/output-store';
import { newPlayer, type Game } from '../../src/game/game';
import { OpenGame } from '../../src/session';
import type { TextOutput } from '../../src/strategy/text-output';

const CONTEXT = 2;

function gameOf(texts: string[], names = ['Ada', 'Ben']): Game {
  const said = { speaker: 'Ada', start: null, end: null, labels: null };
  const utterances = texts.map((text, index) => ({ ...said, id: String(index), text }));
  return { title: 'Night', players: names.map(newPlayer), utterances };
}
/** All that each line's output may depend on, in place of the output. */
const heardIn = ({ utterances }: Game) =>
  utterances.map((_, line) =>
    utterances.slice(Math.max(0, line - CONTEXT), line + 1).map(({ text }) => text),
  );

function keptThrough(before: Game, after: Game) {
  const [store, open] = [new OutputStore(CONTEXT), new OpenGame(before)];
  store.keep(open, open.game, 0, heardIn(before) as unknown as TextOutput[]);
  open.edit(() => after);
  return store.outputsOf(open);
}

it('no edit leaves an output that its line and context would not give', () => {
  const texts = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const heard = heardIn(gameOf(after));
      const kept = keptThrough(gameOf(before), gameOf(after));
      expect(kept.map((output, line) => output ?? heard[line])).toEqual(heard);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('an edit forgets only the lines that heard it, another player all, and another seating none', () => {
  const texts = [...'abcdefg'];
  const forgotten = (after: Game) => texts.filter((_, line) => !keptThrough(gameOf(texts), after)[line]);
  expect(forgotten(gameOf(texts.with(2, 'x')))).toEqual([...'cde']);
  expect(forgotten(gameOf(texts, ['Ada', 'Ben', 'Cy']))).toEqual(texts);
  expect(forgotten(gameOf(texts, ['Ben', 'Ada']))).toEqual([]);
});
