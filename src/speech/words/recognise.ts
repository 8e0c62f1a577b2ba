import { greatest, min, sum } from 'd3';
import type { Tokenizer } from '../../runtime/tokenizer';
import { SAMPLE_RATE, TICKS_PER_SECOND, type Word } from '../passage';
import type { SpeechManifest } from '../speech-manifest';
import { searchBeams, type Guess } from './beam-search';
import { expectedWords } from './expected-words';
import { TimeTokens } from './time-tokens';
import { tokenFrames } from './token-times';
import { lineageOf, TokenTree, type Branch, type WhisperSessions } from './token-tree';

/** Faster than anyone speaks. It ends a search that has come loose from the sound. */
const TOKENS = { perSecond: 12, least: 12 };

/**
 * As if said just before, a segment each. They teach Whisper the roles' spelling, and short punctuated sentences.
 * A bare list of the roles makes it worse.
 */
const OPENING = [
  "So who's the troublemaker?",
  "I'm the insomniac, and he's a villager.",
  'No, I was the robber.',
  'Did the seer find any werewolves?',
  'Okay, what now?',
  'All right.',
];
const OPENING_SEGMENT_SECONDS = 3;

/** Seconds. Whisper learnt from whole windows, but half of one is near enough, and takes well under half the time. */
const PADDING = { after: 2, atLeastTo: 15 };

export interface Recognised {
  /** Timed from the sound's beginning. */
  words: Word[];
  /** Whisper's own belief that nobody speaks. */
  noSpeech: number;
  language: { code: string; probability: number };
}

export interface Recogniser {
  sessions: WhisperSessions;
  manifest: SpeechManifest;
  tokenizer: Tokenizer;
}

/** A word runs from its first token to the next that is not a letter of it. */
function wordsOf(
  guesses: readonly Guess[],
  times: readonly number[],
  { manifest, tokenizer }: Recogniser,
): Word[] {
  const groups: number[][] = [];
  const pieces = guesses.map(({ token }) =>
    token < manifest.whisper.tokens.end ? tokenizer.decode([token]) : '',
  );
  for (const [index, piece] of pieces.entries()) {
    if (!pieces[index - 1] || piece.startsWith(' ')) groups.push([]);
    if (piece) groups.at(-1)?.push(index);
  }
  return groups.flatMap((group) => {
    const spoken = group.filter((index) => /[\p{L}\p{N}]/u.test(pieces[index] ?? ''));
    const [first, last] = [spoken[0], spoken.at(-1)];
    if (first === undefined || last === undefined) return [];
    const text = tokenizer.decode(group.map((index) => guesses[index]?.token ?? 0)).trim();
    const confidence = Math.exp(min(spoken, (index) => guesses[index]?.logProbability) ?? 0);
    const endsSegment = pieces[(group.at(-1) ?? 0) + 1] === '';
    const goesOn = /^ (?:\p{Ll}|I\b)/u.test(pieces[(group.at(-1) ?? 0) + 2] ?? '');
    const stop = endsSegment && !goesOn && /[\p{L}\p{N}]$/u.test(text) ? '.' : '';
    return [
      { text: text + stop, confidence, start: times[first] ?? 0, end: times[last + 1] ?? times[last] ?? 0 },
    ];
  });
}

/** Whisper on one window. Words are timed by its attention, since its time tokens are coarse and collapse at a window's edge. */
export async function recognise(
  sound: Float32Array,
  speech: Float32Array,
  names: readonly string[],
  recogniser: Recogniser,
): Promise<Recognised> {
  const { sessions, manifest, tokenizer } = recogniser;
  const { tokens, windowSeconds, framesPerSecond, mostTokens } = manifest.whisper;
  const paddedSeconds = Math.min(
    windowSeconds,
    Math.max(PADDING.atLeastTo, Math.ceil(sound.length / SAMPLE_RATE) + PADDING.after),
  );
  const padded = new Float32Array(paddedSeconds * SAMPLE_RATE);
  padded.set(sound);
  const tree = await TokenTree.over(padded, sessions, manifest.whisper);
  const timeOf = (segment: number): number =>
    tokens.firstTime + segment * OPENING_SEGMENT_SECONDS * framesPerSecond;
  const opening = OPENING.flatMap((text, at) => [
    timeOf(at),
    ...tokenizer.encode(` ${text}`).filter((token) => token < tokens.end),
    timeOf(at + 1),
  ]);
  const task = [tokens.start, tokens.languages[manifest.language] ?? 0, tokens.transcribe];
  const prompt = [...opening, ...task].reduce<Branch>((parent, token) => ({ token, parent }), {
    token: tokens.previous,
    parent: null,
  });
  // The language is judged without the opening, which would vouch for English.
  const bare = { token: tokens.start, parent: null };
  const nexts = await tree.read([bare, ...lineageOf(prompt)], [bare, prompt]);
  const chanceAtStart = (token: number): number => Math.exp(nexts[0]?.[token] ?? -Infinity);
  const [code = '', languageToken = 0] =
    greatest(Object.entries(tokens.languages), ([, token]) => chanceAtStart(token)) ?? [];

  const chosen = await searchBeams({
    tree,
    prompt,
    first: nexts.at(-1) ?? new Float32Array(),
    expected: expectedWords(tokenizer, names, tokens.end),
    tokens,
    times: new TimeTokens(speech, manifest.whisper),
    suppressed: new Set(tokens.suppressed),
    mostTokens: Math.min(mostTokens, TOKENS.least + (TOKENS.perSecond * sum(speech)) / TICKS_PER_SECOND),
    pieceOf: (token) => tokenizer.tokenOf(token).replace(/^Ġ/, ' '),
  });
  // A segment's closing time marks where its last word ends; its opening time would only stand between.
  const guesses = chosen.filter(
    ({ token, parent }) => token < tokens.end || (parent?.token ?? Infinity) < tokens.end,
  );
  const attention = guesses.map(({ parent }) => tree.attentionAfter(parent ?? prompt));
  const frames = Math.ceil((sound.length / SAMPLE_RATE) * framesPerSecond);
  const times = tokenFrames(attention, paddedSeconds * framesPerSecond, frames).map(
    (frame) => frame / framesPerSecond,
  );
  return {
    words: wordsOf(guesses, times, recogniser),
    noSpeech: chanceAtStart(tokens.noSpeech),
    language: { code, probability: chanceAtStart(languageToken) },
  };
}
