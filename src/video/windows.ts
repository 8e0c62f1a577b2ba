import type { Clock } from '../game/clock';
import type { NoVideo } from './features';

const SHORTEST_WINDOW = 2;
const LONGEST_WINDOW = 15;

/** Seconds in the video, from `start` up to but not including `end`. */
export interface VideoWindow {
  start: number;
  end: number;
}

/** Either so many evenly spaced frames a window, or those of a grid that all windows share. */
export type Sampling = { frames: number } | { framesPerSecond: number };

/** Whole milliseconds, so that the same window reached by another sum has the same key. */
const rounded = (seconds: number): number => Math.round(seconds * 1000) / 1000;

export function windowKey({ start, end }: VideoWindow): string {
  return `${start}-${end}`;
}

/** One for each utterance: from its start to the next one's in its part, within 2 to 15 seconds. */
export function windowsOf({ moments, parts }: Clock): (VideoWindow | NoVideo)[] {
  let next: { part: number; videoTime: number } | undefined;
  return moments
    .toReversed()
    .map(({ part, videoTime }): VideoWindow | NoVideo => {
      if (videoTime === null) return { missing: parts[part]?.videoOffset === null ? 'no-offset' : 'no-time' };
      const untilNext = next?.part === part ? next.videoTime - videoTime : 0;
      next = { part, videoTime };
      const length = Math.min(Math.max(untilNext, SHORTEST_WINDOW), LONGEST_WINDOW);
      return { start: rounded(videoTime), end: rounded(videoTime + length) };
    })
    .reverse();
}

/** Cuts a window at the video's end. One that begins outside the video has none. */
export function fitWindow(window: VideoWindow | NoVideo, duration: number): VideoWindow | NoVideo {
  if ('missing' in window) return window;
  if (window.start < 0) return { missing: 'before-start' };
  if (window.start >= duration) return { missing: 'past-end' };
  return { start: window.start, end: Math.min(window.end, duration) };
}

/** The times whose frames the encoder sees, in order. */
export function sampleTimes({ start, end }: VideoWindow, sampling: Sampling): number[] {
  if ('frames' in sampling) {
    const step = (end - start) / sampling.frames;
    return Array.from(
      { length: sampling.frames },
      (_, index) => Math.floor(1000 * (start + index * step) + 1e-6) / 1000,
    );
  }
  const rate = sampling.framesPerSecond;
  const first = Math.ceil(start * rate);
  const count = Math.ceil(end * rate) - first;
  return count > 0 ? Array.from({ length: count }, (_, index) => (first + index) / rate) : [start];
}
