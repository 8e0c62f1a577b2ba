import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LARGEST_UNPACKED_BYTES, readLink, writeLink } from '../../../src/formats/sharing/link';
import { perStrategy, STRATEGIES } from '../../../src/game/strategy';
import { MADE_UP_GAME } from './made-up-game';

const SITE = 'https://site.test/lens/';
const fragmentOf = (link: string) => new URL(link).hash;
const carrying = (json: string) => `#v=1&game=${deflateSync(json).toString('base64url')}`;

test('a version 1 link opens', async () => {
  const link = readFileSync('tests/fixtures/sharing/link-v1.txt', 'utf8').trim();
  expect(await readLink(fragmentOf(link))).toEqual({
    shared: { game: MADE_UP_GAME },
    view: 'present',
    time: 4,
    utterance: '7',
    video: 'games/a b.mp4',
  });
});

test('any game comes back as it went in, with its mode and thresholds', async () => {
  const time = fc.option(fc.nat(1e6).map((count) => count / 1000));
  const utterance = fc.record({
    id: fc.oneof(fc.constantFrom('1', '2', '3'), fc.string()),
    speaker: fc.option(fc.string()),
    start: time,
    end: time,
    text: fc.string({ unit: 'binary' }),
    labels: fc.option(fc.subarray([...STRATEGIES])),
  });
  const model = { id: 'made-up', sha256: '0', mode: 'base' as const, thresholds: perStrategy(() => 0.3) };
  const survives = fc.asyncProperty(
    fc.uniqueArray(utterance, { selector: ({ id }) => id }),
    async (utterances) => {
      const shared = { game: { ...MADE_UP_GAME, utterances }, model };
      expect(await readLink(fragmentOf(await writeLink(SITE, { shared })))).toEqual({ shared });
    },
  );
  await fc.assert(survives, { numRuns: 40 });
});

test('a link to hosted files can be written by hand', async () => {
  expect(await readLink('#analysis=games/a.json&video=games/a.mp4&t=1:05')).toEqual({
    analysis: 'games/a.json',
    video: 'games/a.mp4',
    time: 65,
  });
});

test('a link cut anywhere is refused', async () => {
  const fragment = fragmentOf(await writeLink(SITE, { shared: { game: MADE_UP_GAME }, time: 3 }));
  for (let length = 4; length < fragment.length; length += 7) {
    await expect(readLink(fragment.slice(0, length))).rejects.toThrow('damaged or cut short');
  }
});

test.each([
  ['#v=2&game=abc', 'version 2, from a newer Werewolf Lens'],
  ['#v=1&game=%%%', 'damaged'],
  ['#analysis=a.json&t=soon', '“soon”, is not a time'],
  [carrying('{"game":{"title":3,"players":[],"utterances":{"text":[]}}}'), 'game.title is 3'],
  [carrying(' '.repeat(LARGEST_UNPACKED_BYTES + 1)), 'unpacks to more than 4 MB'],
])('bad link %# is refused with its cause', async (fragment, message) => {
  await expect(readLink(fragment)).rejects.toThrow(message);
});

test('a game that is too long says so', async () => {
  const utterances = [{ ...MADE_UP_GAME.utterances[0]!, text: randomBytes(60_000).toString('hex') }];
  const writing = writeLink(SITE, { shared: { game: { ...MADE_UP_GAME, utterances } } });
  await expect(writing).rejects.toThrow(/too long for a link.*limit is 64,000/);
});
