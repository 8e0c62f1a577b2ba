import type { Game } from './game';

/** A step back longer than this is a restarted clock; a shorter one is people talking over each other. */
const LONGEST_OVERLAP = 30;
/** Near the start of a clock even a shorter step back is a restart, if it lands this close to zero. */
const RESTART_NEAR_ZERO = { landsWithin: 5, stepsBack: 10 };
const SECONDS_BETWEEN_PARTS = 5;
const SECONDS_PER_UNTIMED_UTTERANCE = 3;
const LAST_UTTERANCE_SECONDS = 2;

/** A stretch of the game over which the transcript's clock does not restart. */
export interface Part {
  firstUtterance: number;
  /** Add to a transcript time to get a timeline time. */
  timelineShift: number;
  timelineStart: number;
  /** Add to a transcript time to get a video time; null until the user gives one. */
  videoOffset: number | null;
}

export interface Moment {
  part: number;
  /** Place on the timeline. Every utterance has one, even when its file gives no time. */
  time: number;
  /** Start in the video; null without a time, or in a part without an offset. It may lie outside the video. */
  videoTime: number | null;
}

export interface Clock {
  parts: Part[];
  /** One for each utterance. */
  moments: Moment[];
  duration: number;
  /** False when no utterance has a time, and the timeline only shows their order. */
  timed: boolean;
}

/** Judged on its neighbours too, so that one mistyped time, early or late, does not begin a part. */
function restartsAt(starts: number[], place: number, partBegin: number): boolean {
  const [start = 0, previous = 0] = [starts[place], starts[place - 1]];
  const nearZero = start <= RESTART_NEAR_ZERO.landsWithin;
  if (previous - start <= (nearZero ? RESTART_NEAR_ZERO.stepsBack : LONGEST_OVERLAP)) return false;
  const previousWasStray = !nearZero && place - 2 > partBegin && (starts[place - 2] ?? 0) <= start;
  const thisIsStray = (starts[place + 1] ?? -Infinity) >= previous;
  return !previousWasStray && !thisIsStray;
}

/** Puts a game's utterances on one timeline, part after part, and finds each in the video. */
export function layOutClock({
  utterances,
  videoOffsets = [],
}: Pick<Game, 'utterances' | 'videoOffsets'>): Clock {
  const starts = utterances.flatMap(({ start }) => (start === null ? [] : [start]));
  const timed = starts.length > 0;
  let part: Part = {
    firstUtterance: 0,
    timelineShift: 0,
    timelineStart: 0,
    videoOffset: videoOffsets[0] === undefined ? 0 : videoOffsets[0],
  };
  const parts = [part];
  let [place, partBegin, time, latest] = [-1, 0, 0, 0];

  const moments = utterances.map(({ start, beginsPart }, index): Moment => {
    if (start !== null) {
      if (++place > 0 && (beginsPart || restartsAt(starts, place, partBegin))) {
        const timelineStart = latest + SECONDS_BETWEEN_PARTS;
        const videoOffset = videoOffsets[parts.length] ?? null;
        part = { firstUtterance: index, timelineShift: timelineStart - start, timelineStart, videoOffset };
        parts.push(part);
        partBegin = place;
      }
      time = start + part.timelineShift;
    } else if (!timed) {
      time = index * SECONDS_PER_UNTIMED_UTTERANCE;
    }
    latest = Math.max(latest, time);
    const videoTime = start === null || part.videoOffset === null ? null : start + part.videoOffset;
    return { part: parts.length - 1, time, videoTime };
  });
  return { parts, moments, duration: latest + LAST_UTTERANCE_SECONDS, timed };
}

export function timelineToVideo({ parts, timed }: Clock, time: number): number | null {
  const part = parts.findLast(({ timelineStart }) => timelineStart <= time) ?? parts[0];
  if (!timed || !part || part.videoOffset === null) return null;
  return time - part.timelineShift + part.videoOffset;
}

export function videoToTimeline({ parts, timed }: Clock, videoTime: number): number | null {
  if (!timed) return null;
  const candidates = parts.flatMap((part, index) => {
    if (part.videoOffset === null) return [];
    const time = videoTime - part.videoOffset + part.timelineShift;
    const ends = parts[index + 1]?.timelineStart ?? Infinity;
    return time < part.timelineStart && index > 0 ? [] : [{ time, ends }];
  });
  const best = candidates.findLast(({ time, ends }) => time < ends) ?? candidates.at(-1);
  // Video that runs past its part must not play the next part's lines.
  return best ? Math.min(best.time, best.ends - 0.01) : null;
}

/** The index of the last utterance begun by `time`, or -1 before the first. */
export function utteranceAt({ moments }: Clock, time: number): number {
  return moments.findLastIndex((moment) => moment.time <= time);
}

export const toHundredth = (seconds: number): number => Math.round(seconds * 100) / 100;

/** `m:ss`, or `h:mm:ss` from an hour on. */
export function formatTime(seconds: number): string {
  const whole = Math.floor(Math.abs(seconds));
  const pad = (value: number): string => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${seconds < 0 ? '-' : ''}${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}
