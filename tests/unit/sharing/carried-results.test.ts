import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readResults } from '../../../src/formats/carried-results';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { MADE_UP_GAME } from './made-up-game';

const SITE = 'https://site.test/lens/';
const RESULTS = JSON.stringify(
  JSON.parse(readFileSync('tests/fixtures/sharing/analysis-with-results.json', 'utf8')).games[0].results,
);

test('results outlast changes that the model is not told of', async () => {
  const game = { ...MADE_UP_GAME, title: 'Saturday', players: MADE_UP_GAME.players.toReversed() };
  expect(await readResults(JSON.parse(RESULTS), game)).toEqual({ results: JSON.parse(RESULTS) });
});

test('results are left out of a game whose words were changed in its file', async () => {
  const utterances = MADE_UP_GAME.utterances.map((line) => ({
    ...line,
    text: line.text.replace('Seer', 'Robber'),
  }));
  expect(await readResults(JSON.parse(RESULTS), { ...MADE_UP_GAME, utterances })).toEqual({
    warning: expect.stringContaining('have been changed since'),
  });
});

test.each([
  ['0.75', '1.75', 'results.lines[0].base[0] is 1.75'],
  ['0.75,', '', 'results.lines[0].base'],
  ['0.75', '"0.75"', 'results.lines[0].base[0]'],
  [/\{"base":\[0.75.*?\]\}\},/, '', 'have been changed since'],
  ['["Zoë"]', '["__proto__"]', 'who does not play'],
  ['["Zoë"]', '["Zoë","Ivo"]', 'cannot have'],
  ['"Seer"', '"<b>King</b>"', 'cannot have'],
  ['"claim"', '"shout"', 'kind'],
  ['made-up-text', 'x'.repeat(201), 'results.model.id'],
  [/^.*$/, 'null', 'results'],
])('results with %s changed to %s are left out, with the cause', async (good, bad, cause) => {
  expect(await readResults(JSON.parse(RESULTS.replace(good, bad)), MADE_UP_GAME)).toEqual({
    warning: expect.stringContaining(cause),
  });
});

test('the sample’s link is short, and may name a moment', async () => {
  expect(await writeLink(SITE, { sample: true })).toBe(`${SITE}#sample`);
  const link = await writeLink(SITE, { sample: true, time: 65, view: 'present' });
  expect(link).toBe(`${SITE}#sample&view=present&t=65`);
  expect(await readLink(new URL(link).hash)).toEqual({ sample: true, time: 65, view: 'present' });
});
