// The one builder of turns from timed words, whichever format holds them.
import { bisectRight, greatest } from 'd3';
import { joinedColumns } from '../../game/columns';
import { inTimeOrder, type Draft } from './draft';
import { endsSentence, hasStops, startsInLowerCase } from './speech';

export const MOST_WORDS = { punctuated: 80, unpunctuated: 20 };
const LONGEST_PAUSE = { midSentence: 10, beforeCapital: 2, unpunctuated: 1 };
const SECONDS_OF_A_WORD = 0.3;
/** So few words of another voice, inside a sentence, are the diariser's slip. */
const STRAY_WORDS = 2;
const FEWEST_WORDS = 8;

const CLINGS = /^(?:[.,?!;:…%)\]”。，、？！]+$|['’](?:s|t|d|m|re|ll|ve)\b|n['’]t\b)/i;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}。，、？！]/u;

export function mostlySingleWords(texts: readonly string[]): boolean {
  const written = texts.map((text) => text.trim()).filter(Boolean);
  const isWord = (text: string): boolean => !/\s/.test(text) && (text.length <= 4 || !UNSPACED.test(text));
  return written.length > 0 && written.filter(isWord).length >= written.length * 0.8;
}

/** Whether cues, rows or annotations are timed words, not utterances that happen to be short. */
export function areTimedWords(drafts: readonly Draft[]): boolean {
  const isWorkedOn = drafts.some(({ labels, givenMoves }) => labels ?? givenMoves);
  const timed = drafts.filter(({ start }) => start !== null).length;
  return (
    !isWorkedOn &&
    timed >= Math.max(FEWEST_WORDS, drafts.length / 2) &&
    mostlySingleWords(drafts.map(({ text }) => text))
  );
}

/** Punctuation and the pieces of a word become part of the word before. */
function wholeWords(tokens: readonly Draft[]): Draft[] {
  const written = tokens.filter(({ text }) => text.trim() !== '');
  // Where words bring their own space, a token without one is a piece.
  const spaced = written.filter(({ text }) => /^\s/.test(text)).length >= written.length / 2;
  const words: Draft[] = [];
  for (const token of written) {
    const [last, text] = [words.at(-1), token.text.trim()];
    const isPiece =
      spaced && !/^\s/.test(token.text) && last?.speaker === token.speaker && !endsSentence(last.text);
    if (last && (isPiece || CLINGS.test(text)))
      Object.assign(last, { text: last.text + text, end: token.end ?? last.end });
    else words.push({ ...token, text });
  }
  return words;
}

function runsOf(words: readonly Draft[], breaks: (run: Draft[], next: Draft) => boolean): Draft[][] {
  const runs: Draft[][] = [];
  for (const word of words) {
    const run = runs.at(-1);
    if (run && !breaks(run, word)) run.push(word);
    else runs.push([word]);
  }
  return runs;
}

const speakerOf = (run: readonly Draft[]): string | null =>
  run.find(({ speaker }) => speaker !== null)?.speaker ?? null;
const bySpeaker = (words: readonly Draft[]): Draft[][] =>
  runsOf(words, (run, { speaker }) => speaker !== null && speaker !== (speakerOf(run) ?? speaker));

function withoutSlips(sentence: readonly Draft[]): Draft[] {
  const runs = bySpeaker(sentence);
  const main = greatest(runs, ({ length }) => length) ?? [];
  const isSentence = (run: Draft[]): boolean =>
    !startsInLowerCase(run[0]?.text ?? '') && endsSentence(run.at(-1)?.text ?? '');
  return runs.flatMap((run) =>
    run.length > STRAY_WORDS || main.length <= STRAY_WORDS || isSentence(run)
      ? run
      : run.map((word) => ({ ...word, speaker: speakerOf(main) })),
  );
}

function joined(words: readonly Draft[]): Draft {
  const spaceBefore = (text: string, place: number): string =>
    place === 0 || (UNSPACED.test(text.charAt(0)) && UNSPACED.test(words[place - 1]?.text.slice(-1) ?? ''))
      ? ''
      : ' ';
  return {
    line: words[0]?.line ?? 1,
    speaker: speakerOf(words),
    start: words.find(({ start }) => start !== null)?.start ?? null,
    end: words.findLast(({ end }) => end != null)?.end,
    text: words.map(({ text }, place) => spaceBefore(text, place) + text).join(''),
    ...joinedColumns(words),
  };
}

/** One utterance for each sentence of one speaker. Without punctuation, a pause ends it. */
export function turnsOfWords(tokens: readonly Draft[]): Draft[] {
  const words = wholeWords(tokens);
  const punctuated =
    words.filter(({ text }) => hasStops(text)).length >= words.length / MOST_WORDS.punctuated;
  const sentences = runsOf(words, (run, next) => {
    const last = run.at(-1) ?? next;
    const pause = (next.start ?? NaN) - (last.end ?? (last.start ?? NaN) + SECONDS_OF_A_WORD);
    if ((next.start ?? NaN) < (last.start ?? NaN) - LONGEST_PAUSE.beforeCapital) return true;
    if (!punctuated)
      return (
        pause > LONGEST_PAUSE.unpunctuated ||
        run.length >= MOST_WORDS.unpunctuated ||
        bySpeaker([last, next]).length > 1
      );
    const goesOn = startsInLowerCase(next.text);
    if (endsSentence(last.text) && !(goesOn && /(?:\.\.|…|—|--)$/.test(last.text))) return true;
    return (
      pause > (goesOn ? LONGEST_PAUSE.midSentence : LONGEST_PAUSE.beforeCapital) ||
      run.length >= MOST_WORDS.punctuated
    );
  });
  return sentences.flatMap((sentence) => bySpeaker(withoutSlips(sentence))).map(joined);
}

/** Some tools punctuate only their running text, and time bare words. */
export function withPunctuation(words: readonly Draft[], runningText: string): readonly Draft[] {
  if (!hasStops(runningText) || words.some(({ text }) => hasStops(text))) return words;
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const written = runningText.split(/\s+/);
  let next = 0;
  return words.map((word) => {
    const step = written.slice(next, next + 4).findIndex((one) => bare(one) === bare(word.text));
    if (step < 0) return word;
    next += step + 1;
    return { ...word, text: written[next - 1] ?? word.text };
  });
}

/** Gives each draft without a speaker that of the last stretch to have begun by its middle. */
export function nameSpeakers(drafts: readonly Draft[], stretches: readonly Omit<Draft, 'text'>[]): void {
  const ordered = inTimeOrder(stretches);
  const starts = ordered.map(({ start }) => start ?? 0);
  for (const draft of drafts) {
    if (draft.start === null) continue;
    const middle = (draft.start + (draft.end ?? draft.start)) / 2;
    draft.speaker ??= ordered[Math.max(0, bisectRight(starts, middle) - 1)]?.speaker ?? null;
  }
}
