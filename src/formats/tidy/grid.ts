import Papa from 'papaparse';
import { withFormulaGuard } from '../transcripts/tables/csv-layout';

/** Null is a missing value. */
export type GridCell = string | number | null;

export interface Grid {
  columns: string[];
  rows: GridCell[][];
}

const SIGNED_NUMBER = /^[+-]\d*\.?\d+(?:e[+-]?\d+)?$/i;

/** The name, or else the first of `name_2`, `name_3`… that is free. It is then taken. */
export function freeHeading(name: string, taken: Set<string>): string {
  let heading = name;
  for (let copy = 2; taken.has(heading); copy++) heading = `${name}_${copy}`;
  taken.add(heading);
  return heading;
}

function csvCell(cell: GridCell): GridCell {
  if (typeof cell !== 'string' || SIGNED_NUMBER.test(cell)) return cell;
  // R stops reading at a zero byte, and on Windows at a Ctrl-Z.
  return withFormulaGuard(cell.replace(/(?![\t\n])\p{Cc}/gu, ' '));
}

/** UTF-8 without a byte order mark, which R would take for part of the first heading. */
export function writeGrid({ columns, rows }: Grid): string {
  const cells = [columns, ...rows].map((row) => row.map(csvCell));
  // A spreadsheet that splits at these would otherwise begin a cell, and so a formula, inside a text.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `${Papa.unparse(cells, { newline: '\n', quotes })}\n`;
}
