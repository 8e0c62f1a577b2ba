import { group, median, quantile } from 'd3';
import { layOutClock, toHundredth } from '../../game/clock';
import { LensError } from '../../game/errors';
import type { Game, Utterance } from '../../game/game';
import { counted } from '../../game/wording';
import type { Sentence, Span } from '../../speech/passage';
import { plainWords } from '../plain-words';
import { matchParts, type MatchedPart } from './heard-words';

const SECONDS_PER_WORD = 0.25;
/** Of `MatchedPart.share`. Another game of the same players stays well below it. */
const LEAST_SHARE = 0.2;
/** Half of a part's lines must agree on its offset to within this many seconds. */
const AGREEMENT = 2.5;

/** What fitting would change. */
export interface Fit {
  /** One for each part; undefined where the part was not found. */
  offsets: (number | undefined)[];
  times: Map<string, Span>;
}

/** Where each line of a part is in the recording. Lines that were not heard share the time between their neighbours. */
function placesOf(
  { from, to, matches }: MatchedPart,
  lines: readonly Utterance[],
): (Span & { heard: boolean })[] {
  const byLine = group(matches, ({ line }) => line);
  const lengths = lines.slice(from, to).map(({ text }) => plainWords(text).length);
  const heard = lengths.map((length, index) => {
    const own = byLine.get(from + index) ?? [];
    const [first, last] = [
      own.find(({ exact }) => exact) ?? own[0],
      own.findLast(({ exact }) => exact) ?? own.at(-1),
    ];
    if (!first || !last) return null;
    return {
      start: first.start - first.word * SECONDS_PER_WORD,
      end: last.end + (length - 1 - last.word) * SECONDS_PER_WORD,
      heard: first.exact,
    };
  });
  let [before, earliest]: [Span | undefined, number] = [undefined, 0];
  return heard.map((span, index) => {
    const seconds = (lengths[index] ?? 0) * SECONDS_PER_WORD;
    const next = span ? index : heard.findIndex((later, at) => at > index && later);
    const [after, waiting] = [heard[next]?.start, next - index];
    const evenly =
      before && after !== undefined
        ? before.end + (after - before.end - waiting * seconds) / (waiting + 1)
        : undefined;
    const guess = evenly ?? before?.end ?? (after ?? 0) - waiting * seconds;
    const start = (earliest = Math.max(earliest, span?.start ?? guess));
    before = { start, end: Math.max(start, span?.end ?? start + seconds) };
    return { ...before, heard: span?.heard ?? false };
  });
}

/** A stamp in whole seconds is cut down, so its line begins up to a second later: the earliest lines tell the truth. */
function offsetOf(lags: number[], wholeSeconds: boolean): number | undefined {
  const middle = median(lags) ?? 0;
  const near = lags.filter((lag) => Math.abs(lag - middle) <= AGREEMENT);
  if (near.length === 0 || near.length < lags.length / 2) return undefined;
  return toHundredth(quantile(near, wholeSeconds ? 0.25 : 0.5) ?? middle);
}

/** Throws if the transcript is not of this recording. */
export function findFit(game: Game, sentences: readonly Sentence[]): Fit {
  const parts = matchParts(game, sentences);
  const found = parts.filter(({ share }) => share >= LEAST_SHARE);
  if (found.length === 0) {
    const cause =
      sentences.length > 0 ? 'too few of its words are heard there' : 'nobody is heard to speak in it';
    throw new LensError(
      `This transcript does not seem to belong to the recording: ${cause}. Nothing was changed.`,
    );
  }
  const times = new Map<string, Span>();
  const offsets = parts.map((part) => {
    if (!found.includes(part)) return undefined;
    const lines = game.utterances.slice(part.from, part.to);
    const places = placesOf(part, game.utterances);
    // An estimated time repeats the last stamp before it.
    const stamps = lines.map(({ start }, at) =>
      game.clock === 'estimated' && start === lines[at - 1]?.start ? null : start,
    );
    const lags = places.flatMap(({ start, heard }, at) =>
      heard && stamps[at] != null ? [start - stamps[at]] : [],
    );
    const fraction = (stamps.find((stamp) => stamp !== null) ?? 0) % 1;
    const isWhole = stamps.every(
      (stamp) => stamp === null || Math.abs(stamp - fraction - Math.round(stamp - fraction)) < 1e-3,
    );
    const offset = stamps.every((stamp) => stamp === null) ? 0 : offsetOf(lags, isWhole);
    if (offset === undefined) return undefined;
    for (const [at, { start, end }] of places.entries()) {
      const onClock = (time: number): number => toHundredth(Math.max(0, time - offset));
      if (stamps[at] === null) times.set(lines[at]?.id ?? '', { start: onClock(start), end: onClock(end) });
    }
    return offset;
  });
  if (offsets.some((offset) => offset !== undefined)) return { offsets, times };
  throw new LensError(
    'The words are those of the recording, but no one offset fits their times: one of the two may be cut, or run at another speed. Nothing was changed.',
  );
}

export function withFit(game: Game, { offsets, times }: Fit): Game {
  const videoOffsets = layOutClock(game).parts.map(({ videoOffset }, part) => offsets[part] ?? videoOffset);
  const utterances = game.utterances.map((line) =>
    times.has(line.id) ? { ...line, ...times.get(line.id) } : line,
  );
  const isTimedNow = game.clock === 'estimated' && !offsets.includes(undefined);
  return { ...game, utterances, videoOffsets, ...(isTimedNow && { clock: undefined }) };
}

export function describeFit({ offsets, times }: Fit, voiced: number): string {
  const ofParts = offsets.map((offset, part) => {
    const name = offsets.length > 1 ? `Part ${part + 1}` : 'The transcript';
    return offset === undefined
      ? `${name} was not found, and stays as it was.`
      : `${name} has an offset of ${offset} s.`;
  });
  const given = [
    times.size > 0 && `times to ${counted(times.size, 'line')}`,
    voiced > 0 && `speakers to ${counted(voiced, 'line')}`,
  ].filter(Boolean);
  return [...ofParts, ...(given.length > 0 ? [`The recording gave ${given.join(', and ')}.`] : [])].join(' ');
}
