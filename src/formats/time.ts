// The one grammar of times. The patterns are for use inside others; `parseClock` reads whatever they match.

/** `m:ss` or `h:mm:ss`, with or without a fraction. */
const PLAIN_CLOCK = String.raw`\d{1,4}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,9})?`;
/** Also with an editor's frames, f4's tenths, or the half of the day. */
export const CLOCK = String.raw`(?:\d\d?[:;]\d\d[:;]\d\d(?:[:;]\d{2,3}|-\d(?![\d:.]))|0\d\.[0-5]\d\.[0-5]\d(?![\d.])|${PLAIN_CLOCK}(?:\s?[AaPp]\.?[Mm]\b\.?)?)`;
/** As chats put it before a time of day. */
export const DATE = String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:T|,?\s)|(?:Today|Yesterday) at )`;
/** `3.2`, `3s`, `1m04s`, `3200ms`. Speech has such numbers too, so a file must have many. */
export const SECONDS = String.raw`(?:(?:\d+h ?)?(?:\d+m ?)?\d{1,9}(?:\.\d{1,9})? ?m?s\b|\d{1,6}\.\d{1,15})`;
/** `1 minute, 4 seconds`, as a page writes it for screen readers. */
export const SPOKEN = String.raw`\d+ (?:hour|minute|second)s?(?:,? \d+ (?:minute|second)s?){0,2}`;
export const UNTIL = String.raw`\s{0,3}(?:-{1,2}>|[-–—→~]|to)\s{0,3}`;

const CLOCK_TIME = /^(?:(\d{1,6}):)?(\d{1,6}):(\d{1,2})(?:[.,](\d{1,9}))?(?: ?([ap])\.?m\.?)?$/i;
/** Video editors count frames after the seconds, and do not say how many make a second. */
const TIMECODE = /^(\d{1,2}[:;]\d\d[:;]\d\d)(?:[:;](\d{2,3})|-(\d))$/;
const DATE_FIRST = new RegExp(`^${DATE}`);
const ASSUMED_FRAME_RATE = 30;
const AMOUNT = String.raw`(\d+(?:[.,]\d+)?) ?`;
/** With `PT` before it, this is ISO 8601's duration. */
const WITH_UNITS = new RegExp(
  String.raw`^(?:PT(?=\d))?(?:${AMOUNT}h(?:ours?|rs?)?,? ?)?(?:${AMOUNT}(?:m(?:in(?:ute)?s?)?|['′]),? ?)?(?:${AMOUNT}(?:s(?:ec(?:ond)?s?)?|["″]) ?)?(?:${AMOUNT}ms)?$`,
  'i',
);

export const SECONDS_IN_DAY = 86_400;

export function toMillisecond(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

/** Seconds from `1:04`, `00:01:04,5`, `7:59:33 PM`, `00;01;04;12`, `00:01:04-5`, `1m 4s` or `PT1M4S`; null from anything else. */
export function parseClock(written: string): number | null {
  const text = written.trim().replace(/\s+/g, ' ');
  if (text === '' || text.length > 40) return null;
  const clock = CLOCK_TIME.exec(text);
  if (clock) return clockSeconds(clock);
  const [, whole, frames = '', tenths] = TIMECODE.exec(text) ?? [];
  if (whole) {
    const ofFrames = frames.length === 3 ? +frames / 1000 : Math.min(+frames / ASSUMED_FRAME_RATE, 0.99);
    const seconds = parseClock(whole.replaceAll(';', ':'));
    return seconds === null ? null : toMillisecond(seconds + (tenths ? +tenths / 10 : ofFrames));
  }
  const amounts = WITH_UNITS.exec(text)?.slice(1);
  if (!amounts) return null;
  const [hours = 0, minutes = 0, seconds = 0, milliseconds = 0] = amounts.map(
    (amount = '0') => +amount.replace(',', '.'),
  );
  return toMillisecond(hours * 3600 + minutes * 60 + seconds + milliseconds / 1000);
}

/** A time in running text, where a bare number is seconds and a date says nothing. */
export function parseStamp(written: string): number | null {
  if (/^0\d\.[0-5]\d\.[0-5]\d$/.test(written)) return parseClock(written.replaceAll('.', ':'));
  return /^\d+(?:\.\d+)?$/.test(written)
    ? toMillisecond(+written)
    : parseClock(written.replace(DATE_FIRST, ''));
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
