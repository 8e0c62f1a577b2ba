import { greatest } from 'd3';
import type { Spelling } from './expected-words';
import type { Choice, TimeTokens } from './time-tokens';
import { lineageOf, type Branch, type TokenTree } from './token-tree';

const BEAMS = 3;
/** In log probability. A beam this far behind the best does not catch up. */
const HOPELESS = 5;
/** Each word earns this, or the search would rather leave out what is hard to hear. */
const WORD_BONUS = 0.5;
/** An expected word always pays some of its cost, or noise would be heard as role names. */
const FORGIVEN_SHARE = 0.6;
/** For so many tokens after an expected word, no other is helped: Whisper would take the cue and list them. */
const REST_TOKENS = 3;
const LONGEST_LOOP = 16;
/** Whisper fills a hard stretch by copying itself, so each token that lengthens a copy costs this. */
const ECHO_COST = 2;
const ECHO_TOKENS = 3;

export interface Guess extends Branch, Choice {
  parent: Guess | null;
  score: number;
  /** The last time token. */
  time: number;
  /** Since then. */
  words: number;
  spelling: Spelling;
  /** Of the expected word that it is spelling: the cost so far, and how much of that is forgiven. */
  cost: number;
  forgiven: number;
  sinceExpected: number;
}

export interface Search {
  tree: TokenTree;
  /** The last token of the prompt, and the log probabilities after it. */
  prompt: Branch;
  first: Float32Array;
  expected: Spelling;
  times: TimeTokens;
  tokens: { end: number; firstTime: number };
  suppressed: ReadonlySet<number>;
  mostTokens: number;
  /** A token's text, which begins with a space if it begins a word. */
  pieceOf: (token: number) => string;
}

/** People say "no, no, no", but nobody says a phrase four times over. Whisper, once begun, does so for minutes. */
export function endsInLoop(tokens: readonly number[]): boolean {
  for (let period = 1; period <= LONGEST_LOOP; period++) {
    const repeated = period * (period <= 2 ? 4 : period <= 5 ? 3 : 2);
    const from = tokens.length - repeated - 1;
    if (from >= 0 && tokens.slice(from + period).every((token, at) => token === tokens[from + at]))
      return true;
  }
  return false;
}

/** The tokens that followed the last few when they were said before. */
function echoesOf(said: readonly number[]): Set<number> {
  const last = said.slice(-ECHO_TOKENS);
  return new Set(
    said.filter(
      (_, at) => at >= ECHO_TOKENS && last.every((token, back) => token === said[at - ECHO_TOKENS + back]),
    ),
  );
}

function likeliestText(next: Float32Array, { tokens, suppressed }: Search): number[] {
  const best: number[] = [];
  let least = -Infinity;
  for (let token = 0; token < tokens.end; token++) {
    if ((next[token] ?? 0) <= least || suppressed.has(token)) continue;
    best.push(token);
    best.sort((one, other) => (next[other] ?? 0) - (next[one] ?? 0)).splice(BEAMS + 1);
    if (best.length > BEAMS) least = next[best[BEAMS] ?? 0] ?? 0;
  }
  return best;
}

function choicesAfter(beam: Guess, next: Float32Array, search: Search): Choice[] {
  const { times, tokens, expected, prompt } = search;
  const isText = (branch: Branch | null): boolean => (branch?.token ?? Infinity) < tokens.end;
  if (beam === prompt || (times.isTime(beam.token) && isText(beam.parent)))
    return times.opening(next, beam.time);
  const said = lineageOf(beam)
    .filter(isText)
    .map(({ token }) => token);
  const echoes = echoesOf(said);
  const texts = [
    ...new Set([...likeliestText(next, search), ...beam.spelling.next.keys(), ...expected.next.keys()]),
  ]
    .filter((token) => !endsInLoop([...said, token]))
    .map((token) => ({
      token,
      logProbability: next[token] ?? -Infinity - (echoes.has(token) ? ECHO_COST : 0),
    }));
  return isText(beam) ? [...texts, ...times.closing(next, beam.time, beam.words)] : texts;
}

function extend(
  parent: Guess,
  { token, logProbability }: Choice,
  { expected, pieceOf, times }: Search,
): Guess {
  const piece = pieceOf(token);
  const further = parent.spelling === expected ? undefined : parent.spelling.next.get(token);
  const isWhole = !further && parent.spelling.isWord && !/^[a-z]/i.test(piece);
  const sinceExpected = isWhole ? 0 : parent.sinceExpected + 1;
  const spelling = further ?? ((sinceExpected >= REST_TOKENS && expected.next.get(token)) || expected);
  const cost = (further ? parent.cost : 0) - logProbability;
  const forgiven = Math.min(spelling.allowance, FORGIVEN_SHARE * cost);
  // What was forgiven of a word that is given up is taken back.
  const bonus = forgiven - (isWhole ? 0 : parent.forgiven) + (piece.startsWith(' ') ? WORD_BONUS : 0);
  const [time, words] = times.isTime(token)
    ? [token, 0]
    : [parent.time, parent.words + Number(piece.startsWith(' '))];
  return {
    token,
    logProbability,
    parent,
    score: parent.score + logProbability + bonus,
    time,
    words,
    spelling,
    cost,
    forgiven,
    sinceExpected,
  };
}

/** The likeliest tokens after the prompt, with help for the expected words. */
export async function searchBeams(search: Search): Promise<Guess[]> {
  const { tree, prompt, expected, tokens, mostTokens } = search;
  const atStart = {
    logProbability: 0,
    score: 0,
    time: tokens.firstTime,
    words: 0,
    spelling: expected,
    cost: 0,
    forgiven: 0,
    sinceExpected: Infinity,
  };
  // The tree knows the prompt by identity, so the search begins from that very object.
  const root: Guess = Object.assign(prompt as Guess, atStart);
  const finished: Guess[] = [];
  let [beams, nexts] = [[root], [search.first]];
  for (let length = 0; beams.length > 0 && length < mostTokens; length++) {
    const guesses = beams
      .flatMap((beam, row) =>
        choicesAfter(beam, nexts[row] ?? new Float32Array(), search).map((choice) =>
          extend(beam, choice, search),
        ),
      )
      .sort((one, other) => other.score - one.score);
    finished.push(...guesses.slice(0, BEAMS).filter(({ token }) => token === tokens.end));
    const best = Math.max(...[...finished, ...guesses.slice(0, 1)].map(({ score }) => score));
    beams = guesses
      .filter(({ token, score }) => token !== tokens.end && score > best - HOPELESS)
      .slice(0, BEAMS);
    if (beams.length > 0) nexts = await tree.read(beams);
  }
  const chosen = greatest([...finished, ...beams], ({ score }) => score) ?? root;
  return lineageOf(chosen).slice(lineageOf(root).length);
}
