import { LIMITS } from '../../limits';
import { isNoValue, secondsIn } from './cell-times';
import { meaningsOf } from './headings';
import { profileOf } from './profile';
import { cellOf, filledCells, type Row } from './table';

const ROWS_ABOVE_HEADER = 40;

/** The first row with the most known headings. Rows of data have times in them, and headers do not. */
export function findHeader(rows: readonly Row[]): number | null {
  let [best, bestScore]: [number | null, number] = [null, 0];
  for (const [index, row] of rows.slice(0, ROWS_ABOVE_HEADER).entries()) {
    const cells = row.cells.slice(0, LIMITS.columns).map((cell) => cell.trim());
    if (cells.some((cell) => cell.includes(':') && secondsIn(cell) !== null)) continue;
    if (/^[^:]{1,60}: \S/.test(cells[0] ?? '')) continue;
    const meanings = cells
      .filter((cell) => !/[.?!]$/.test(cell))
      .flatMap((cell) => meaningsOf(cell)[0] ?? []);
    const roles = new Set(meanings.map(({ role }) => role));
    const surelyText = meanings.some(({ role, rank }) => role === 'text' && rank === 0);
    const alone =
      index === 0 &&
      (surelyText || roles.has('start')) &&
      (filledCells(row) > 1 || rows.every((one) => filledCells(one) === 1));
    const essential = roles.has('text') || roles.has('speaker') || roles.has('start');
    const score = essential && (roles.size > 1 || alone) ? roles.size : 0;
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}

/** Where the data begins in a table without a header: after any title. */
export function firstDataRow(rows: readonly Row[]): number {
  return Math.max(
    0,
    rows.findIndex((row) => filledCells(row) > 1),
  );
}

/** A header in words that we do not know has no time where the rows below have one. */
export function unknownHeader(rows: readonly Row[], width: number): number | null {
  const first = firstDataRow(rows);
  const [row, below] = [rows[first], rows.slice(first + 1, first + 200)];
  if (!row || row.cells.some((cell) => secondsIn(cell.trim()) !== null)) return null;
  const isTimed = (column: number): boolean =>
    /time|counter/.test(profileOf(below, column).kind) && !isNoValue(cellOf(row, column));
  return Array.from({ length: width }).some((_, column) => isTimed(column)) ? first : null;
}
