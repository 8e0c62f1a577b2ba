import { parseLabelList } from '../labels';
import { couldBeName, isPlainName } from '../names';
import { endsSentence, wordCount } from '../speech';
import { isNoValue, numberIn, secondsIn } from './cell-times';
import { cellOf, type Row } from './table';

const ROWS_SAMPLED = 2000;
const YES = /^(?:1(?:[.,]0+)?|x|y|yes|t|true|wahr|vrai|ja|oui|[✓✔☑×+*])$/i;
const NO = /^(?:0(?:[.,]0+)?|n|no|f|false|falsch|faux|nein|non|[-–☐])$/i;

/** A cell in a strategy's own column: null if it is neither a yes nor a no. */
export function markIn(cell: string): boolean | null {
  return YES.test(cell) ? true : NO.test(cell) ? false : null;
}

/** What a column holds, judged by its cells alone. */
export interface Profile {
  kind: 'empty' | 'counter' | 'time' | 'labels' | 'constant' | 'name' | 'prose';
  /** The cells that are not empty. */
  values: string[];
  /** The share of rows that have one. */
  filled: number;
  hasLabels: boolean;
}

function kindOf(values: string[], labelShare: number): Profile['kind'] {
  const share = (test: (value: string) => boolean): number => values.filter(test).length / values.length;
  if (values.length === 0) return 'empty';
  const first = numberIn(values[0] ?? '') ?? NaN;
  if (values.length > 1 && values.every((value, place) => value === String(first + place))) return 'counter';
  if (share((value) => secondsIn(value) !== null) >= 0.7) return 'time';
  if (labelShare >= 0.7) return 'labels';
  const nameLike = (value: string): boolean =>
    isPlainName(value.replace(/:$/, ''))
      ? !endsSentence(value) || /\b\p{Lu}\.$/u.test(value)
      : couldBeName(value) && wordCount(value) === 1 && !endsSentence(value);
  if (values.length > 2 && new Set(values).size === 1 && /\.\w{3}$|[\\/]/.test(values[0] ?? ''))
    return 'constant';
  const fewDifferent = values.length < 20 || new Set(values).size <= values.length * 0.6;
  return share(nameLike) >= 0.8 && fewDifferent ? 'name' : 'prose';
}

export function profileOf(rows: readonly Row[], column: number): Profile {
  // Spread over the table, because ELAN's rows are grouped by tier.
  const stride = Math.ceil(rows.length / ROWS_SAMPLED);
  const all = rows.map((row) => cellOf(row, column)).filter((cell) => !isNoValue(cell));
  const values = all.length > ROWS_SAMPLED ? all.filter((_, place) => place % stride === 0) : all;
  const parsed = values.map((value) => parseLabelList(value.slice(0, 200)));
  const labelled = parsed.filter(
    ({ unknown }, place) => unknown.length === 0 && /[\p{L}[]/u.test(values[place] ?? ''),
  );
  const isCounter = /^\d+$/.test(all[0] ?? '') && stride > 1 && kindOf(all.slice(0, 100), 0) === 'counter';
  return {
    kind: isCounter ? 'counter' : kindOf(values, labelled.length / values.length),
    values,
    filled: all.length / rows.length,
    hasLabels: labelled.length > 0 || parsed.some(({ labels }) => labels.length > 0),
  };
}
