import { median } from 'd3';
import { quote } from '../../reading';
import { CLOCK, parseStamp, SECONDS, SECONDS_IN_DAY, toMillisecond, UNTIL } from '../../time';
import { wordCount } from '../speech';
import { unitInHeading } from './headings';
import type { TimeUnit } from './table';

const DATE_BEFORE = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:T|,? )(.+?)(?:Z| ?[+-]\d\d:?\d\d)?$/;
const RANGE = new RegExp(`^(${CLOCK}|${SECONDS})${UNTIL}(${CLOCK}|${SECONDS})$`);
const GROUPED = /^\d{1,3}(?:([,. '’])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const NO_VALUE = /^(?:|-+|[–—?]|#?n\/?a|nan|null|none)$/i;
const SECONDS_IN: Partial<Record<TimeUnit, number>> = {
  milliseconds: 0.001,
  ticks: 1e-7,
  minutes: 60,
  days: SECONDS_IN_DAY,
};

/** Typical seconds from one utterance to the next, were the numbers seconds. */
const STEP = {
  ofDaysBelow: 0.003,
  ofSecondsFrom: 0.25,
  ofSecondsBelow: 120,
  ofMillisecondsFrom: 300,
  ofMillisecondsBelow: 1e8,
};
/** Seconds that a word takes to say. */
const WORD = { least: 0.05, most: 5 };

export function isNoValue(cell: string): boolean {
  return NO_VALUE.test(cell);
}

function bare(cell: string): string {
  return cell.length > 60
    ? ''
    : cell
        .normalize('NFKC')
        .replace(/^(?:['[(#]|=")|[\])"#]$/g, '')
        .replace(/\s+/g, ' ')
        .trim();
}

/** With a decimal point or comma. A lone `3,200` is 3.2, unless the number is known to be whole. */
export function numberIn(cell: string, whole = false): number | null {
  const text = bare(cell);
  const [, grouping] = GROUPED.exec(text) ?? [];
  const isDecimal = !whole && /^\d+[.,]\d+$/.test(text);
  const digits = (grouping && !isDecimal ? text.replaceAll(grouping, '') : text).replace(',', '.');
  return /^[+-]?(?:\d{1,14}\.?\d*|\.\d+)(?:e-\d+|e\+?0?\d)?$/i.test(digits) ? Number(digits) : null;
}

export function rangeIn(cell: string): [string, string] | null {
  const [, start, end] = RANGE.exec(bare(cell)) ?? [];
  return start && end ? [start, end] : null;
}

export function secondsIn(cell: string, unit: TimeUnit = 'seconds'): number | null {
  const number = numberIn(cell, unit === 'milliseconds');
  if (number === null) {
    const text = rangeIn(cell)?.[0] ?? bare(cell);
    const clock = parseStamp(DATE_BEFORE.exec(text)?.[1] ?? text.replace(/^0 days /, ''));
    return clock !== null && unit === 'hours-are-minutes' && hasHours(text) ? clock / 60 : clock;
  }
  if (unit === 'minutes.seconds') return toMillisecond(Math.trunc(number) * 60 + (number % 1) * 100);
  return toMillisecond(number * (SECONDS_IN[unit] ?? 1));
}

export function hasDate(cell: string): boolean {
  return DATE_BEFORE.test(bare(cell));
}

function hasHours(cell: string): boolean {
  return /^\d+:\d\d:\d\d/.test(bare(cell));
}

function typicalStep(numbers: number[]): number | null {
  const sorted = numbers.toSorted((first, second) => first - second);
  const steps = sorted
    .map((number, place) => number - (sorted[place - 1] ?? number))
    .filter((step) => step > 0);
  return steps.sort((first, second) => first - second)[Math.floor((steps.length - 1) / 2)] ?? null;
}

export interface UnitGuess {
  unit: TimeUnit;
  /** Says what is unclear, when the user has to choose. */
  unclear?: string;
  /** Likely, but the user should be told. */
  assumed?: boolean;
}

/** A table's cells, a list for each of these columns. */
export type TimeCells = Record<'start' | 'end' | 'duration' | 'text', readonly string[]>;

/** The unit in which the words are said at a human pace. */
function unitByPace({ start, end, duration, text }: TimeCells): TimeUnit | undefined {
  const pace = median(text, (said, row) => {
    const [from = NaN, to, lasts = NaN] = [start, end, duration].map(
      (cells) => numberIn(cells[row] ?? '') ?? undefined,
    );
    const length = to === undefined ? lasts : to - from;
    return length > 0 && said.trim() !== '' ? length / wordCount(said) : undefined;
  });
  return (['seconds', 'milliseconds', 'ticks'] as const).find((unit) => {
    const seconds = (pace ?? 0) * (SECONDS_IN[unit] ?? 1);
    return seconds >= WORD.least && seconds <= WORD.most;
  });
}

/** From the heading if it names a unit, and otherwise from how long the words take, or how far apart the times are. */
export function guessUnit(heading: string, cells: TimeCells): UnitGuess {
  const { start: starts, end: ends } = cells;
  const given = starts.filter((cell) => secondsIn(cell) !== null);
  const numbers = given.flatMap((cell) => numberIn(cell) ?? []);
  if (numbers.length <= given.length / 2) {
    const times = new Set(given.map((cell) => secondsIn(cell) ?? 0));
    const wholeMinutes = given.every(hasHours) && [...times].every((time) => time % 60 === 0);
    return {
      unit: wholeMinutes && times.size >= Math.max(3, given.length / 2) ? 'hours-are-minutes' : 'seconds',
    };
  }
  const named = unitInHeading(heading) ?? unitByPace(cells);
  if (named) return { unit: named };
  const step =
    typicalStep(numbers) ?? typicalStep([...numbers, ...ends.flatMap((cell) => numberIn(cell) ?? [])]);
  if (step === null) return { unit: 'seconds' };
  if (step < STEP.ofDaysBelow) return { unit: 'days' };
  const isWhole = numbers.every(Number.isInteger);
  if (step >= STEP.ofSecondsBelow && !isWhole && numbers.every((number) => number < SECONDS_IN_DAY))
    return { unit: 'seconds' };
  if (step >= STEP.ofMillisecondsBelow) return { unit: 'seconds' };
  if (step >= STEP.ofMillisecondsFrom) return { unit: 'milliseconds', assumed: !ends.some(Boolean) };
  const unclear = (other: string): UnitGuess => ({
    unit: 'seconds',
    unclear: `Times such as ${quote(given.at(-1) ?? '')} could be seconds or ${other}. Put the unit in the heading, as in “Start (s)”, or write them as mm:ss.`,
  });
  if (step >= STEP.ofSecondsBelow) return unclear('milliseconds');
  return step < STEP.ofSecondsFrom && numbers.length > 2 ? unclear('minutes') : { unit: 'seconds' };
}
