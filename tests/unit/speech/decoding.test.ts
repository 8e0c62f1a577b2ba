import { describe, expect, test } from 'vitest';
import type { Tokenizer } from '../../../src/runtime/tokenizer';
import type { WhisperFacts } from '../../../src/speech/speech-manifest';
import { endsInLoop, searchBeams } from '../../../src/speech/words/beam-search';
import { expectedWords } from '../../../src/speech/words/expected-words';
import { TimeTokens } from '../../../src/speech/words/time-tokens';
import { tokenFrames } from '../../../src/speech/words/token-times';
import { lineageOf, type Branch, type TokenTree } from '../../../src/speech/words/token-tree';

const PIECES = [' the', ' se', 'er', ' see', ' her', ' no', 'sucker', ' Juno', ' June', ' other'];
const [END, FIRST_TIME, SIZE] = [PIECES.length, PIECES.length + 1, 1600];
const facts = { framesPerSecond: 50, tokens: { end: END, firstTime: FIRST_TIME } } as WhisperFacts;
const SPELLINGS: Record<string, number[]> = { ' seer': [1, 2], ' Juno': [7] };
const tokenizer = { encode: (word: string) => SPELLINGS[word] ?? [9] } as Tokenizer;

/** Searches a made-up Whisper. `hears` gives the log probabilities after a text; "|" closes the segment, at 1 s. */
async function search(hears: (text: string) => Record<string, number>, names: string[] = [], speech = 1) {
  const textOf = (branches: Branch[]) => branches.map(({ token }) => PIECES[token] ?? '').join('');
  const next = (branch: Branch) => {
    const values = new Float32Array(SIZE).fill(-30).fill(0, FIRST_TIME, FIRST_TIME + 1);
    for (const [piece, value] of Object.entries(hears(textOf(lineageOf(branch)))))
      values[piece === '|' ? FIRST_TIME + 50 : PIECES.indexOf(piece)] = value;
    return values;
  };
  const prompt = { token: END, parent: null };
  const guesses = await searchBeams({
    tree: { read: async (branches: Branch[]) => branches.map(next) } as unknown as TokenTree,
    prompt,
    first: next(prompt),
    expected: expectedWords(tokenizer, names, END),
    times: new TimeTokens(new Float32Array(10).fill(speech), facts),
    tokens: facts.tokens,
    suppressed: new Set(),
    mostTokens: 60,
    pieceOf: (token) => PIECES[token] ?? '',
  });
  return textOf(guesses);
}

describe('the search', () => {
  const seerOr =
    (cost: number, then: Record<string, number> = { '|': 0 }) =>
    (text: string) =>
      ({
        '': { ' the': 0 },
        ' the': { ' see': -2, ' se': -cost },
        ' the see': { ' her': -1 },
        ' the se': { er: 0 },
        ' the seer': then,
      })[text] ?? { '|': 0 };

  test('prefers a role that sounds nearly as likely', async () => {
    expect(await search(seerOr(3))).toBe(' the seer');
  });

  test('does not force a role that does not fit', async () => {
    expect(await search(seerOr(15))).toBe(' the see her');
  });

  test('gives no help to a longer word that begins like a role', async () => {
    expect(await search(seerOr(3, { sucker: 0 }))).toBe(' the see her');
  });

  test('hears a name only when told it', async () => {
    const hears = (text: string): Record<string, number> =>
      text ? { '|': 0 } : { ' June': -1, ' Juno': -2 };
    expect([await search(hears), await search(hears, ['Juno'])]).toEqual([' June', ' Juno']);
  });

  test('ends a loop', async () => {
    expect(await search(() => ({ ' no': 0, '|': -4 }))).toMatch(/^( no){2,4}$/);
  });

  test('says nothing where the segmenter hears no speech', async () => {
    expect(await search(() => ({ ' the': 0, '|': -1 }), [], 0)).toBe('');
  });
});

test.each([
  ['abababab', false],
  ['ababababa', true],
  ['xabcdefgabcdefg', false],
  ['xabcdefgabcdefga', true],
])('%s ends in a loop: %s', (letters, loops) => {
  expect(endsInLoop([...letters].map((letter) => letter.charCodeAt(0)))).toBe(loops);
});

test('stopping with speech left costs, and a segment cannot open after much of it', () => {
  const times = new TimeTokens(new Float32Array(100).fill(1), facts);
  const next = new Float32Array(SIZE)
    .fill(-20)
    .fill(0, END, END + 1)
    .fill(-1, FIRST_TIME + 400, FIRST_TIME + 401);
  const [stop, opening] = times.opening(next, FIRST_TIME);
  expect(stop!.logProbability).toBeLessThan(-10);
  expect(opening!.token - FIRST_TIME).toBeLessThan(50);
});

test('tokens begin where the attention reaches them, up to the last frame, and never in the padding', () => {
  const bounds = [0, 10, 14, 37, 40];
  const attention = bounds
    .slice(1)
    .map((end, token) => new Float32Array(60).fill(0.001).fill(1, bounds[token], end).fill(5, 50));
  expect(tokenFrames(attention, 60, 40)).toEqual([0, 10, 14, 37]);
});
