import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBundle, writeBundle } from '../../../src/formats/sharing/bundle';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { readDatasetGames } from '../../../src/formats/transcripts/dataset-json';
import { newPlayer, type Game } from '../../../src/game/game';
import { LONGEST_NAME, LONGEST_TIME, MOST_NAMES } from '../../../src/game/limits';
import { line, smallGame } from '../../support/small-game';
import { read, sample } from '../formats/read';

const PAST = 'past the limit of a million hours';

const WAYS_IN: Record<string, (game: Game) => Promise<unknown>> = {
  'an analysis file': (game) => read(JSON.stringify({ format: 'werewolf-lens', version: 1, games: [game] })),
  'a link': async (game) => readLink(await writeLink('', { shared: { game } })),
  'a bundle': async (game) =>
    readBundle(await writeBundle({ shared: { game }, features: null, video: null })),
};

/** Each makes a game that is `over` past one limit. */
const EDGES: [cause: string, change: (over: number) => Partial<Game>][] = [
  ['the start of utterance 1', (over) => ({ utterances: [line('a', null, LONGEST_TIME + over, 'Hi.')] })],
  [
    'the end of utterance 1',
    (over) => ({ utterances: [{ ...line('a', null, 0, 'Hi.'), end: -LONGEST_TIME - over }] }),
  ],
  ['a video offset', (over) => ({ videoOffsets: [null, -LONGEST_TIME - over] })],
  ['1,001 characters', (over) => ({ title: 'a'.repeat(LONGEST_NAME + over) })],
  ['1,001 characters', (over) => ({ utterances: [line('a', 'a'.repeat(LONGEST_NAME + over), 0, 'Hi.')] })],
  [
    '2,001 people',
    (over) => ({
      players: Array.from({ length: MOST_NAMES + over }, (_, index) => newPlayer(`P${index}`)),
      utterances: [line('a', 'P0', 0, 'Hi.')],
    }),
  ],
];

describe.each(Object.entries(WAYS_IN))('%s', (_, open) => {
  test.each(EDGES)('opens at a limit, and past it names %s', async (cause, change) => {
    await open({ ...smallGame(), ...change(0) });
    await expect(open({ ...smallGame(), ...change(1) })).rejects.toThrow(cause);
  });
});

test('a file and a link whose timeline would be endless are refused', async () => {
  const cause = `the start of utterance 1 is 1e+308 seconds, ${PAST}`;
  const fixture = (name: string) => readFileSync(`tests/fixtures/limits/time-overflow.${name}`, 'utf8');
  await expect(read(fixture('lens.json'))).rejects.toThrow(cause);
  await expect(readLink(fixture('link.txt').trim())).rejects.toThrow(cause);
});

test.each([
  'speaker,start (s),text\nAda,1,Hello.\nBen,99999999999,Hello.',
  '{"segments":[{"start":1,"end":99999999999,"text":"Hello."}]}',
  '{"Dialogue":[{"utterance":"Hello.","timestamp":"99999999999h"}]}',
  String(sample('elan.eaf')).replace(/TIME_VALUE="\d+"/, 'TIME_VALUE="1e300"'),
])('transcript %# is refused for its time', async (content) => {
  await expect(read(content)).rejects.toThrow(PAST);
});

test('so are the dataset’s games, and a link’s own time', async () => {
  expect(() => readDatasetGames({ Dialogue: [{ utterance: 'Hello.', end: 1e308 }] })).toThrow(PAST);
  await expect(readLink(`#analysis=a.json&t=${LONGEST_TIME + 1}`)).rejects.toThrow(PAST);
});

test('a label that is given many times counts once', async () => {
  const utterances = [{ ...line('a', null, 0, 'Hi.'), labels: Array(1000).fill('Defense') }];
  const reading = await WAYS_IN['an analysis file']!({ ...smallGame(), utterances });
  expect(reading).toMatchObject({ games: [{ utterances: [{ labels: ['Defense'] }] }] });
});
