import { layOutClock } from '../../game/clock';
import type { Game } from '../../game/game';
import type { Sentence, Span } from '../../speech/passage';
import { plainWords } from '../plain-words';
import { alignWords } from './align-words';

/** So many words in a row, the same as written, seldom come by chance. */
const TELLING_RUN = 4;

/** A written word, and where it was heard. */
export interface Match extends Span {
  line: number;
  /** Its place among the line's words. */
  word: number;
  sentence: Sentence;
  exact: boolean;
  inTellingRun: boolean;
}

export interface MatchedPart {
  /** Its first line, and the first of the next part. */
  from: number;
  to: number;
  matches: Match[];
  /** The share of its words that were heard in telling runs. Of a short recording's words, if those are fewer. */
  share: number;
}

/** Finds each part of a transcript in what was heard. The parts may lie in any order. */
export function matchParts(game: Game, sentences: readonly Sentence[]): MatchedPart[] {
  const heard = sentences.flatMap((sentence) =>
    sentence.words.flatMap(({ text, start, end }) =>
      plainWords(text).map((plain) => ({ plain, start, end, sentence })),
    ),
  );
  return layOutClock(game).parts.map(({ firstUtterance: from }, index, parts) => {
    const to = parts[index + 1]?.firstUtterance ?? game.utterances.length;
    const written = game.utterances
      .slice(from, to)
      .flatMap(({ text }, at) => plainWords(text).map((plain, word) => ({ plain, word, line: from + at })));
    const pairs = alignWords(
      written.map(({ plain }) => plain),
      heard.map(({ plain }) => plain),
    );
    const runFrom = (one: number, other: number, step: number): number => {
      let length = 0;
      while (
        length < TELLING_RUN &&
        written[one + length * step]?.plain === (heard[other + length * step]?.plain ?? null)
      )
        length++;
      return length;
    };
    const matches = pairs.flatMap(([one, other]): Match[] => {
      const [wrote, said] = [written[one], heard[other]];
      const run = runFrom(one, other, 1) + runFrom(one, other, -1) - 1;
      return wrote && said ? [{ ...wrote, ...said, exact: run > 0, inTellingRun: run >= TELLING_RUN }] : [];
    });
    const telling = matches.filter(({ inTellingRun }) => inTellingRun).length;
    return { from, to, matches, share: telling / Math.max(1, Math.min(written.length, heard.length)) };
  });
}
