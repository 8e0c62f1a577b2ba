/** `m:ss` or `h:mm:ss`, with or without a fraction. For use inside other patterns. */
export const CLOCK = String.raw`\d{1,4}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,9})?`;

const CLOCK_TIME = /^(?:(\d{1,6}):)?(\d{1,6}):(\d{1,2})(?:[.,](\d{1,9}))?(?: ?([ap])\.?m\.?)?$/i;
/** Video editors count frames after the seconds, and do not say how many make a second. */
const TIMECODE = /^(\d{1,2}:\d\d:\d\d)[:;](\d{2,3})$/;
const ASSUMED_FRAME_RATE = 30;
const WITH_UNITS =
  /^(?:(\d+) ?h(?:ours?|rs?)? ?)?(?:(\d+) ?m(?:in(?:ute)?s?)? ?)?(?:(\d+(?:[.,]\d+)?) ?s(?:ec(?:ond)?s?)?)?$/i;

export const SECONDS_IN_DAY = 86_400;

export function toMillisecond(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

/** Seconds from `1:04`, `00:01:04,5`, `7:59:33 PM`, `00:01:04:12` or `1m 4s`; null from anything else. */
export function parseClock(written: string): number | null {
  const text = written.trim().replace(/\s+/g, ' ');
  if (text === '' || text.length > 40) return null;
  const clock = CLOCK_TIME.exec(text);
  if (clock) return clockSeconds(clock);
  const [, whole, frames] = TIMECODE.exec(text) ?? [];
  if (whole && frames) {
    const fraction = frames.length === 3 ? +frames / 1000 : Math.min(+frames / ASSUMED_FRAME_RATE, 0.99);
    const seconds = parseClock(whole);
    return seconds === null ? null : toMillisecond(seconds + fraction);
  }
  const units = WITH_UNITS.exec(text);
  if (!units) return null;
  const [, hours = '0', minutes = '0', seconds = '0'] = units;
  return toMillisecond(+hours * 3600 + +minutes * 60 + +seconds.replace(',', '.'));
}

function clockSeconds([, hours, minutes = '', seconds = '', fraction = '0', half]: RegExpExecArray):
  number | null {
  if (+seconds > 59 || (hours !== undefined && +minutes > 59)) return null;
  if (half === undefined)
    return toMillisecond(+(hours ?? 0) * 3600 + +minutes * 60 + +`${seconds}.${fraction}`);
  // `7:59 PM` has hours and minutes, not minutes and seconds.
  const [hour, rest] = hours
    ? [+hours, +minutes * 60 + +`${seconds}.${fraction}`]
    : [+minutes, +seconds * 60];
  return hour > 12
    ? null
    : toMillisecond(((hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0)) * 3600 + rest);
}

/** `hh:mm:ss.mmm` */
export function writeClock(seconds: number): string {
  const total = Math.max(0, Math.round(seconds * 1000));
  const part = (unit: number, wrapsAt: number, digits = 2): string =>
    String(Math.floor(total / unit) % wrapsAt).padStart(digits, '0');
  return `${part(3_600_000, Infinity)}:${part(60_000, 60)}:${part(1000, 60)}.${part(1, 1000, 3)}`;
}
