import type { AnalysedGame, AnalysedUtterance } from '../game/analysis';
import { layOutClock } from '../game/clock';
import { inTimeOrder } from './draft';

const SECONDS_SHOWN = { least: 2, most: 15 };

export interface Span {
  utterance: AnalysedUtterance;
  start: number;
  end: number;
}

/**
 * A start and an end for every utterance, in order of time, for the formats that are played beside a video.
 * Times are the video's if every part of the game has an offset, and otherwise the timeline's.
 */
export function spansOf(game: AnalysedGame): Span[] {
  const { moments, parts, timed } = layOutClock(game);
  const inVideo = timed && parts.every(({ videoOffset }) => videoOffset !== null);
  const starts = moments.map(({ time, part }) => {
    const { timelineShift = 0, videoOffset = 0 } = parts[part] ?? {};
    return Math.max(0, inVideo ? time - timelineShift + (videoOffset ?? 0) : time);
  });
  const spans = game.utterances.map((utterance, index) => {
    const start = starts[index] ?? 0;
    const given = utterance.start !== null && utterance.end !== null ? utterance.end - utterance.start : 0;
    const untilNext = Math.max((starts[index + 1] ?? start) - start, SECONDS_SHOWN.least);
    return {
      utterance,
      start,
      end: start + (given >= 0.001 ? given : Math.min(untilNext, SECONDS_SHOWN.most)),
    };
  });
  return inTimeOrder(spans);
}
