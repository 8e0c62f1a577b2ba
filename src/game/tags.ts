// Reading the researcher's own columns: a game's tags, and those of its lines.
import type { Game } from './game';

type Holder = Pick<Game, 'columns'>;

/** In order of first appearance. */
export function headingsOf(holders: readonly Holder[]): string[] {
  return [...new Set(holders.flatMap(({ columns }) => (columns ? Object.keys(columns) : [])))];
}

/** Null for an empty cell too. */
export function valueIn({ columns }: Holder, heading: string): string | null {
  return (columns && Object.hasOwn(columns, heading) && columns[heading]?.trim()) || null;
}
