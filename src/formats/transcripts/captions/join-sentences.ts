import { joinedColumns } from '../../../game/columns';
import type { Draft } from '../draft';
import { endsSentence, hasStops, startsInLowerCase, wordCount } from '../speech';
import { areTimedWords, MOST_WORDS, turnsOfWords } from '../timed-words';

/** A caption, or one speaker's share of it. */
export interface Fragment extends Draft {
  /** A dash or `>>` says that somebody else speaks. */
  newTurn?: boolean;
  /** Fragments with the same key are one utterance, whatever lies between them. */
  utteranceKey?: string | null;
  /** When its last word begins, where the file times each word. */
  lastWordAt?: number | null;
}

const LONGEST_PAUSE = { clearlyMidSentence: 10, probablyMidSentence: 2, betweenWords: 1 };

/** With a capital, these begin a sentence. Other capitalised words may be names in the middle of one. */
const OPENS_SENTENCE =
  /^(?:A|And|Are|But|Can|Did|Do|He|Here|How|If|Is|It|Let|My|No|Now|Oh|OK|Okay|Really|Right|She|So|That|The|Then|There|They|This|Uh|Um|Wait|We|Well|What|When|Where|Who|Why|Yeah|Yes|You)\b(?! [A-Z]{2})/;

const NEEDS_MORE = /\b(?:a|an|and|at|because|but|for|from|if|of|or|the|to|with)$/i;

function continues(sentence: Fragment, last: Fragment, next: Fragment, punctuated: boolean): boolean {
  if (next.newTurn || (next.speaker !== null && next.speaker !== sentence.speaker)) return false;
  if (next.start === null || last.start === null || next.start <= last.start) return false;
  const words = wordCount(sentence.text) + wordCount(next.text);
  if (words > MOST_WORDS.punctuated) return false;
  const pause = next.start - (last.end ?? next.start);
  const lowerCase = startsInLowerCase(next.text);
  if (endsSentence(last.text))
    return /(?:\.\.|…)$/.test(last.text) && lowerCase && pause <= LONGEST_PAUSE.probablyMidSentence;
  if (/[,;:，、]$/.test(last.text) || (punctuated && lowerCase))
    return pause <= LONGEST_PAUSE.clearlyMidSentence;
  if (punctuated) {
    const namedAgain = next.speaker !== null && !NEEDS_MORE.test(last.text.slice(-12));
    return pause <= LONGEST_PAUSE.probablyMidSentence && !namedAgain && !OPENS_SENTENCE.test(next.text);
  }
  // Without punctuation, only the pauses between words show where an utterance ends.
  return (
    words <= MOST_WORDS.unpunctuated &&
    next.start - (last.lastWordAt ?? -Infinity) <= LONGEST_PAUSE.betweenWords
  );
}

/** Joins captions that go on with one sentence. Their text must be tidy already. */
export function joinSentences(fragments: readonly Fragment[]): Fragment[] {
  if (areTimedWords(fragments)) return turnsOfWords(fragments);
  const withStops = fragments.filter(({ text }) => hasStops(text));
  const punctuated = withStops.length >= fragments.length * 0.15;
  const byKey = new Map<string, Fragment>();
  const sentences: Fragment[] = [];
  fragments.forEach((next, index) => {
    const [last, open] = [fragments[index - 1], sentences.at(-1)];
    const follows = open && last && open.end === last.end && continues(open, last, next, punctuated);
    const sentence = byKey.get(next.utteranceKey ?? '') ?? (follows ? open : null);
    if (sentence) {
      const resumed = next.text.replace(/^(?:\.{3}|…) ?/, '');
      // Subtitles mark a sentence that goes on with an ellipsis on each side of the cut.
      const begun = resumed === next.text ? sentence.text : sentence.text.replace(/(?:\.{3}|…)$/, '');
      sentence.text = `${begun} ${resumed}`;
      Object.assign(sentence, { end: next.end }, joinedColumns([sentence, next]));
    } else {
      sentences.push({ ...next });
    }
    const holder = sentence ?? sentences.at(-1);
    if (next.utteranceKey && holder) byKey.set(next.utteranceKey, holder);
  });
  return sentences;
}
