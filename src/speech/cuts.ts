import { least, mean } from 'd3';
import { ticksOf, type Activity } from './activity';
import { TICKS_PER_SECOND, type Span } from './passage';

/** All in seconds. */
const LONG_SILENCE = 4;
const LEAD_IN = 0.4;
const LIVE = { pause: 0.4, longestWait: 6 };
/** A window is cut within its last part, so that Whisper's fixed cost buys much sound. */
const LEAST_SHARE = 0.7;

/** More sound follows a `full` window, none follows the `last`, and a `growing` one is still being recorded. */
export type WindowKind = 'full' | 'last' | 'growing';

/** The least speech around it and, where all talk, the least sound. Of equals, the latest. */
export function pauseWithin(span: Span, { speech }: Activity, levels: Uint8Array): number {
  const busyness = (tick: number): number =>
    (mean(speech.subarray(Math.max(0, tick - 2), tick + 2)) ?? 0) +
    (levels[tick] ?? 0) / 255 / 2 -
    tick / 2000;
  return (least(ticksOf(span), busyness) ?? 0) / TICKS_PER_SECOND;
}

/** Where a passage that begins with this window should end. Null while a speaker has not finished. */
export function passageEnd(
  seconds: number,
  kind: WindowKind,
  activity: Activity,
  levels: Uint8Array,
): number | null {
  const speaks = Array.from(activity.speech, (chance) => chance > 0.5);
  const speechBegins = speaks.includes(true) ? speaks.indexOf(true) / TICKS_PER_SECOND : seconds;
  if (kind === 'last' && speechBegins >= seconds) return seconds;
  if (speechBegins > LONG_SILENCE)
    return Math.floor((speechBegins - LEAD_IN) * TICKS_PER_SECOND) / TICKS_PER_SECOND;
  if (kind === 'last') return seconds;
  if (kind === 'growing') {
    const pause = LIVE.pause * TICKS_PER_SECOND;
    const isPause = (tick: number): boolean =>
      tick + pause <= speaks.length && !speaks.slice(tick, tick + pause).includes(true);
    const speechEnds = speaks.findLastIndex((speaking, tick) => speaking && isPause(tick + 1));
    if (speechEnds >= 0) return (speechEnds + pause - 1) / TICKS_PER_SECOND;
    if (seconds - speechBegins < LIVE.longestWait) return null;
  }
  return pauseWithin({ start: seconds * LEAST_SHARE, end: seconds - 0.2 }, activity, levels);
}
