import { STRATEGIES } from '../../../game/strategy';

export const CSV_HEADER = [
  'game',
  'id',
  'speaker',
  'start (s)',
  'end (s)',
  'text',
  'labels',
  'model strategies',
  ...STRATEGIES.map((strategy) => `model probability of ${strategy}`),
  'starting role',
  'ending role',
  'voted for',
  'given moves',
  'model moves',
];

/** A last column, only where some text is a speech model's. */
export const RECOGNISED_HEADING = 'recognised by a model';

export function isOwnCsvHeader(cells: readonly string[]): boolean {
  return cells.includes('model strategies') && cells.includes('text');
}

/** Apostrophes count too, so that taking one off again is never wrong. */
const STARTS_A_FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Spreadsheets run a cell that starts with `=`, `+`, `-` or `@`. After an apostrophe, it is text. */
export function withFormulaGuard(text: string): string {
  return STARTS_A_FORMULA.test(text) ? `'${text}` : text;
}

export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && STARTS_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}
