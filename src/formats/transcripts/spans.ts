import type { SavedGame } from '../../game/analysis';
import { layOutClock } from '../../game/clock';
import { inTimeOrder } from './draft';

const SECONDS_SHOWN = { least: 2, most: 15 };
const MILLISECOND = 0.001;

export interface Span {
  utterance: SavedGame['utterances'][number];
  start: number;
  end: number;
}

/** Seconds at which each utterance starts: in the video if the game can be placed there, or else on the timeline. */
function startsOf(game: SavedGame): number[] {
  const { moments, parts, timed } = layOutClock(game);
  const inVideo = moments.map(({ time, part }) => {
    const { timelineShift = 0, videoOffset = 0 } = parts[part] ?? {};
    return time - timelineShift + (videoOffset ?? 0);
  });
  const placed = timed && parts.every(({ videoOffset }) => videoOffset !== null);
  if (placed && inVideo.some((start) => start >= 0)) return inVideo;
  const zero = moments.reduce((earliest, { time }) => Math.min(earliest, time), 0);
  return moments.map(({ time }) => time - zero);
}

/**
 * A start and an end for every utterance, in order of time, for the formats that are played beside a video.
 * The `early` ones are over before the video begins.
 */
export function spansOf(game: SavedGame): { early: Span[]; played: Span[] } {
  const starts = startsOf(game);
  const spans = game.utterances.map((utterance, index) => {
    const start = starts[index] ?? 0;
    const given = utterance.start !== null && utterance.end !== null ? utterance.end - utterance.start : 0;
    const untilNext = Math.max((starts[index + 1] ?? start) - start, SECONDS_SHOWN.least);
    return {
      utterance,
      start,
      end: start + (given >= MILLISECOND ? given : Math.min(untilNext, SECONDS_SHOWN.most)),
    };
  });
  const [early, played]: [Span[], Span[]] = [[], []];
  for (const span of inTimeOrder(spans)) {
    if (span.end < MILLISECOND) early.push(span);
    else played.push({ ...span, start: Math.max(0, span.start) });
  }
  return { early, played };
}
