import fc from 'fast-check';
import { zipSync } from 'fflate';
import { deflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/formats/limits';
import { FormatError } from '../../../src/formats/transcripts/read-transcript';
import { gameSchema } from '../../../src/game/game-schema';
import { EXPECTED, read, sample } from './read';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 200);

/** Any input gives sound games, or a refusal that names the file. */
async function readsOrRefuses(content: string | Uint8Array): Promise<void> {
  const outcome = await read(content).catch((error: unknown) => {
    if (!(error instanceof FormatError)) throw error;
    expect(error.message).toMatch(/^game(, line \d+)?: \S/);
  });
  for (const game of outcome?.games ?? []) {
    expect(v.safeParse(gameSchema, game).issues).toBeUndefined();
    expect(new Set(game.utterances.map(({ id }) => id)).size).toBe(game.utterances.length);
  }
}

const TOKENS = [
  'WEBVTT',
  ' --> ',
  '00:00:01.000',
  '0:03',
  '1',
  '-1e9',
  '\n',
  '\n\n',
  '\t',
  ',',
  ';',
  '"',
  ':',
  ' ',
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  '<v ',
  '>',
  '&',
  'Ada',
  'text',
  'speaker',
  'start',
  'No.',
  '\0',
  '__proto__',
];

describe('no input crashes a reader', () => {
  it('random bytes', () =>
    fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), readsOrRefuses), {
      seed: 3,
      numRuns: RUNS,
    }));

  it('random pieces of the formats', () => {
    const soup = fc
      .array(fc.constantFrom(...TOKENS), { maxLength: 60, size: 'max' })
      .map((tokens) => tokens.join(''));
    return fc.assert(fc.asyncProperty(soup, readsOrRefuses), { seed: 4, numRuns: RUNS });
  });

  it('samples that are cut, and have pieces put in', () => {
    const edit = fc.record({
      at: fc.double({ min: 0, max: 1, noNaN: true }).map((share) => (share * 7919) % 1),
      cut: fc.nat(40),
      token: fc.constantFrom('', ...TOKENS),
    });
    const damaged = fc
      .tuple(fc.constantFrom(...Object.keys(EXPECTED)), fc.array(edit, { minLength: 1, maxLength: 4 }))
      .map(([name, edits]) =>
        edits.reduce((bytes, { at, cut, token }) => {
          const place = Math.floor(at * bytes.length);
          return Buffer.concat([bytes.subarray(0, place), Buffer.from(token), bytes.subarray(place + cut)]);
        }, sample(name)),
      );
    return fc.assert(fc.asyncProperty(damaged, readsOrRefuses), { seed: 5, numRuns: RUNS });
  });

  it('JSON of any shape under the keys that are looked for', () => {
    const keys = [
      'Dialogue',
      'utterance',
      'timestamp',
      'annotation',
      'playerNames',
      'votingOutcome',
      'segments',
      'chunks',
      'words',
      'alternatives',
      'monologues',
      'events',
      'text',
      'start',
      'speaker',
    ];
    const { json } = fc.letrec((tie) => ({
      json: fc.dictionary(
        fc.constantFrom(...keys),
        fc.oneof({ maxDepth: 2 }, fc.jsonValue({ maxDepth: 1 }), fc.array(tie('json'), { maxLength: 2 })),
        { maxKeys: 4 },
      ),
    }));
    return fc.assert(
      fc.asyncProperty(
        json.map((value) => JSON.stringify(value)),
        readsOrRefuses,
      ),
      { seed: 6, numRuns: RUNS },
    );
  });

  // A pattern that backtracks takes minutes on these, and runs into the test's time limit.
  it.each([
    '',
    'WEBVTT\n\n00:01.000 --> 00:02.000\n',
    'speaker,time,text\nAda,0:01,',
    '{"text":',
    '@Begin\n*ADA:\t',
    '"ooTextFile" "TextGrid" ',
    '[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,,,0,0,0,,',
  ])('long runs of one piece after %j', async (opening) => {
    for (const token of [' ', '"', '(', '<v ', '1', '0:', 'a ', '\t', '-']) {
      await readsOrRefuses(`${opening}Ada${token.repeat(90_000 / token.length)}x`);
    }
  });
});

describe('limits', () => {
  const lines = (count: number): string => 'Ada (00:01): Yes.\n'.repeat(count);

  it('leave room for a game of over ten thousand utterances', async () => {
    expect((await read(lines(12_000))).games[0]!.utterances).toHaveLength(12_000);
  });

  it('refuse a longer game, a larger file and a longer line', async () => {
    const segments = Array(LIMITS.utterancesInGame + 1).fill({ utterance: 'Yes.' });
    await expect(read(JSON.stringify({ Dialogue: segments }))).rejects.toThrow(
      'has 50,001 utterances. The limit is 50,000',
    );
    await expect(read(new Uint8Array(LIMITS.fileBytes + 1))).rejects.toThrow(
      'The limit for a transcript is 64 MB',
    );
    await expect(read(`\nAda: ${'a'.repeat(LIMITS.charactersInUtterance)}`)).rejects.toThrow(
      'line 2: The line is longer',
    );
  });

  it('refuse an archive that unpacks to too much, whatever size it declares', async () => {
    const packed = deflateRawSync(Buffer.alloc(LIMITS.unpackedBytes + 1));
    const bomb = Buffer.from(zipSync({ 'word/document.xml': packed }, { level: 0 }));
    const directory = bomb.lastIndexOf('PK\x01\x02');
    // Stored as it is, then marked as compressed: the declared size is the small, packed one.
    for (const method of [8, directory + 10]) bomb.writeUInt16LE(8, method);
    await expect(read(bomb)).rejects.toThrow('unpacks to more than the limit of 64 MB');
    bomb.writeUInt32LE(LIMITS.unpackedBytes + 1, directory + 24);
    await expect(read(bomb)).rejects.toThrow('unpacks to more than the limit of 64 MB');
  });
});
