import { greatest, least, mean, range } from 'd3';
import { sameSpeaker, ticksOf, type Activity } from './activity';
import { DOUBTFUL_BELOW, TICKS_PER_SECOND, type Span, type Word } from './passage';
import { respelt } from './spelling';

const LONGEST = { pause: 1.2, pauseAtComma: 0.6, words: 40, secondsOfWord: 0.4, secondsPerLetter: 0.1 };
/** Below this chance of one speaker, two halves of a sentence are two people's. */
const ONE_SPEAKER = 0.3;
/** A sentence is invented where the segmenter gives speech less of a chance than this. */
const LEAST_SPEECH = 0.35;
/** A sentence of several words is invented too if the attention finds it no time. */
const COLLAPSED = { words: 3, secondsPerWord: 0.06 };

const SHORTEST_COPY = 4;

const endsSentence = ({ text }: Word): boolean =>
  /[.?!]["”]?$/.test(text) && !/^(?:Mrs?|Ms|Dr)\.$/.test(text);

export const spanOf = (words: readonly Word[]): Span => ({
  start: words[0]?.start ?? 0,
  end: words.at(-1)?.end ?? 0,
});

/** The attention hands a pause to the word after it. */
function withoutPauses(word: Word, { speech }: Activity): Word {
  const spoken = ticksOf(word).filter((tick) => (speech[tick] ?? 0) > 0.5);
  const [first = 0, last = Infinity] = [spoken[0], spoken.at(-1)];
  const end = Math.min(word.end, (last + 1) / TICKS_PER_SECOND);
  const longest = LONGEST.secondsOfWord + LONGEST.secondsPerLetter * word.text.length;
  return { ...word, start: Math.max(word.start, first / TICKS_PER_SECOND, end - longest), end };
}

/** Cuts a run of words where Whisper's punctuation missed a long pause or another speaker. */
function split(words: Word[], activity: Activity): Word[][] {
  const gapBefore = (at: number): number => (words[at]?.start ?? 0) - (words[at - 1]?.end ?? 0);
  const oneSpeaker = (at: number): number =>
    sameSpeaker(activity, spanOf(words.slice(0, at)), spanOf(words.slice(at)));
  const afterComma = (at: number): boolean => words[at - 1]?.text.endsWith(',') ?? false;
  const isInside = (at: number): boolean => at > 2 && at < words.length - 2;
  const places = range(1, words.length);
  const turn = least(
    places.filter((at) => afterComma(at) || isInside(at)),
    oneSpeaker,
  );
  const overLimit = (at: number): number =>
    gapBefore(at) - (afterComma(at) && isInside(at) ? LONGEST.pauseAtComma : LONGEST.pause);
  const widest = greatest(places, overLimit);
  const isTooLong = widest && (overLimit(widest) > 0 || words.length > LONGEST.words);
  const cut = isTooLong ? widest : turn && oneSpeaker(turn) < ONE_SPEAKER && turn;
  return cut ? [words.slice(0, cut), words.slice(cut)].flatMap((part) => split(part, activity)) : [words];
}

/** Where it cannot hear, Whisper says its last words again. Unlike a real repeat, that begins in doubt. */
function withoutCopies(words: readonly Word[]): Word[] {
  const plain = ({ text }: Word): string => text.toLowerCase().replace(/\W/g, '');
  const kept: Word[] = [];
  for (let at = 0, word; (word = words[at]);) {
    const repeats = (length: number): boolean =>
      String(kept.slice(-length).map(plain)) === String(words.slice(at, at + length).map(plain));
    const copied = word.confidence < DOUBTFUL_BELOW && range(SHORTEST_COPY, kept.length + 1).find(repeats);
    if (!copied) kept.push(word);
    at += copied || 1;
  }
  return kept;
}

function capitalised(word: Word, place: number): Word {
  return place ? word : { ...word, text: word.text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) };
}

/** Whisper's words as sentences of one speaker each, without those that nobody said. */
export function sentencesOf(words: readonly Word[], activity: Activity): Word[][] {
  const runs: Word[][] = [[]];
  for (const word of withoutCopies(respelt(words))) {
    runs.at(-1)?.push(withoutPauses(word, activity));
    if (endsSentence(word)) runs.push([]);
  }
  const isSpoken = (sentence: Word[]): boolean =>
    (mean(sentence.flatMap(ticksOf), (tick) => activity.speech[tick] ?? 0) ?? 0) >= LEAST_SPEECH;
  const takesTime = (sentence: Word[]): boolean =>
    sentence.length < COLLAPSED.words ||
    spanOf(sentence).end - spanOf(sentence).start > sentence.length * COLLAPSED.secondsPerWord;
  return runs
    .flatMap((run) => split(run, activity))
    .filter(isSpoken)
    .filter(takesTime)
    .map((sentence) => sentence.map(capitalised));
}
