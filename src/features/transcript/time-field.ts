import { parseClock, toMillisecond } from '../../formats/time';
import { formatTime } from '../../game/clock';
import { LensError } from '../../game/errors';

/** `m:ss`, with as much of a fraction as the time has. */
export function writeTimeField(seconds: number | null): string {
  if (seconds === null) return '';
  const rounded = toMillisecond(seconds);
  return (
    formatTime(rounded) +
    (Math.abs(rounded) % 1)
      .toFixed(3)
      .slice(1)
      .replace(/\.?0+$/, '')
  );
}

/** An empty field is no time. */
export function readTimeField(typed: string): number | null {
  const text = typed.trim();
  if (text === '') return null;
  const seconds = /^\d{1,9}([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : parseClock(text);
  if (seconds === null) throw new LensError(`"${text}" is not a time. Write it as 1:05, 1:05.5 or 65.5.`);
  return seconds;
}
