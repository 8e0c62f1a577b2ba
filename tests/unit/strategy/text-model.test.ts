import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadTextModel } from '../../../src/cli/model-folder';
import { linesWithoutEachWord } from '../../../src/strategy/attribution';
import { languageWarning } from '../../../src/strategy/language';
import { tokenPieces } from '../../../src/strategy/pieces';
import type { TextModel } from '../../../src/strategy/text-model';
import type { Line } from '../../../src/strategy/text-output';

// Written by the export's --parity option, from PyTorch.
const python = JSON.parse(readFileSync('tests/fixtures/text-parity.json', 'utf8'));
const [sample] = JSON.parse(readFileSync('public/sample/game.json', 'utf8'));
const lines: Line[] = sample.Dialogue.slice(0, 16).map(({ speaker, utterance }) => ({
  speaker,
  text: utterance,
}));

let model: TextModel;
beforeAll(async () => void (model = await loadTextModel()));
afterAll(() => model.dispose());

const largestGap = (left: object[], right: object[]) => {
  const [a, b] = [left, right].map((rows) => rows.flatMap(Object.values));
  expect(a).toHaveLength(b!.length);
  return Math.max(...a!.map((value, index) => Math.abs(value - b![index])));
};
const inContext = async (some: Line[], by = model) => (await by.predict(some)).map(({ context }) => context);

test('token ids match Python on accents, curly quotes and emoji', () => {
  expect(python.lines.map(({ text }: Line) => model.tokenizer.encode(text))).toEqual(python.tokenIds);
});

test('probabilities match PyTorch', async () => {
  const outputs = await model.predict(python.lines);
  expect(
    largestGap(
      outputs.map(({ base }) => base),
      python.base,
    ),
  ).toBeLessThan(0.001);
  expect(
    largestGap(
      outputs.map(({ context }) => context),
      python.context,
    ),
  ).toBeLessThan(0.001);
});

test('neither batching nor later lines change a prediction', async () => {
  // A second model, since the first remembers what it has encoded.
  const other = await loadTextModel();
  const oneByOne = [];
  for (let count = 1; count <= lines.length; count++)
    oneByOne.push((await inContext(lines.slice(0, count), other)).at(-1)!);
  await other.dispose();
  expect(largestGap(oneByOne, await inContext(lines))).toBeLessThanOrEqual(0.00011);
});

test('+C reads exactly its context, and Base none', async () => {
  const said = [...lines.slice(0, 8), { speaker: 'Tobin', text: 'That was not me.' }];
  const last = async (count: number) => (await model.predict(said.slice(-count))).at(-1)!;
  const [alone, withContext, withAll] = [
    await last(1),
    await last(model.manifest.contextLength + 1),
    await last(9),
  ];
  expect(withContext.context).toEqual(withAll.context);
  expect(alone.context).not.toEqual(withAll.context);
  expect(alone.base).toEqual(withAll.base);
});

test('the end of a very long utterance still counts', async () => {
  const filler = 'The weather has been lovely and the garden needs watering. '.repeat(30);
  const text = `${filler}Let's all vote for Tobin.`;
  const pieces = tokenPieces(text, model.tokenizer, model.manifest.maxTokens);
  expect(pieces.flatMap((ids) => ids.slice(1, -1))).toEqual(model.tokenizer.encode(text).slice(1, -1));
  const [without, withCall] = await model.predict([filler, text].map((text) => ({ speaker: null, text })));
  expect(withCall!.base['Call for Action']).toBeGreaterThan(without!.base['Call for Action'] + 0.2);
});

test('leaving a word out keeps the context and the other words', () => {
  const variants = linesWithoutEachWord([lines[0]!, { speaker: 'A', text: 'I am  Seer' }]);
  expect(variants.map(({ word, lines }) => [word, lines[1]!.text])).toEqual([
    ['I', 'am Seer'],
    ['am', 'I Seer'],
    ['Seer', 'I am'],
  ]);
  expect(variants[0]!.lines[0]).toBe(lines[0]);
});

test.each([
  ['Ich bin die Seherin und habe mir heute Nacht seine Karte angesehen, er ist ein Werwolf.', true],
  ['Yo soy la vidente y anoche miré la carta de Tobin, que es un hombre lobo.', true],
  ['我是预言家', true],
  ['Okay.', false],
  ['so um i was the robber and i took zoë’s card and now i am a villager', false],
])('not English: %s is %s', (text, expected) => {
  const warning = expected ? expect.stringMatching(/^does not look like English\./) : null;
  expect([languageWarning([text]), languageWarning([text], 'en-GB')]).toEqual([warning, warning]);
  expect(languageWarning([text], 'de')).toBeNull();
});
