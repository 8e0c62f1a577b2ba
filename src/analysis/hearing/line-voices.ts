import { group, rollups, sum } from 'd3';
import { layOutClock } from '../../game/clock';
import type { Game, Utterance } from '../../game/game';
import { overlapOf, type Sentence, type Span, type VoicePrint } from '../../speech/passage';
import { weightedMean } from '../../speech/voices/vectors';
import { matchParts } from './heard-words';

/** Taken for a line that has no end. */
const SHORT_LINE_SECONDS = 1.5;
/** Added to each length, since a word may have none. */
const INSTANT = 0.01;

export interface VoicedLine {
  line: Utterance;
  voice: VoicePrint;
  /** Where in the recording it was heard, and for how long. */
  start: number;
  seconds: number;
}

function sentencesDuring(span: Span, sentences: readonly Sentence[]): [Sentence, number][] {
  return sentences
    .filter(({ start, end }) => start <= span.end && span.start <= end)
    .map((sentence) => [sentence, overlapOf(span, sentence) + INSTANT]);
}

/** The lines that were heard, each with the voice of the sentences that hold its words or else its time. */
export function voicedLines(game: Game, sentences: readonly Sentence[]): VoicedLine[] {
  const isWritten = !game.utterances.some(({ recognised }) => recognised);
  const matches = group(
    isWritten ? matchParts(game, sentences).flatMap((part) => part.matches) : [],
    ({ line }) => line,
  );
  const { moments } = layOutClock(game);
  return game.utterances.flatMap((line, index) => {
    const [words, start = null] = [matches.get(index), moments[index]?.videoTime];
    const length = line.start === null || line.end === null ? SHORT_LINE_SECONDS : line.end - line.start;
    const byWords =
      words &&
      rollups(
        words,
        (own) => sum(own, (word) => word.end - word.start + INSTANT),
        ({ sentence }) => sentence,
      );
    const shares =
      byWords ?? (start === null ? [] : sentencesDuring({ start, end: start + length }, sentences));
    if (shares.length === 0) return [];
    const blend = (part: keyof VoicePrint): Float32Array =>
      weightedMean(shares.map(([{ voice }, seconds]) => [voice[part], seconds]));
    const voice = { encoded: blend('encoded'), spectrum: blend('spectrum') };
    return [
      { line, voice, start: words?.[0]?.start ?? start ?? 0, seconds: sum(shares, ([, seconds]) => seconds) },
    ];
  });
}
