import { perStrategy } from '../../../game/strategy';

/** A row that is not empty. */
export interface Row {
  line: number;
  cells: string[];
}

/** What delimited text, a sheet, a Word table and a JSON list all come down to. */
export interface Table {
  name: string;
  rows: Row[];
  /** Of delimited text, where an unquoted separator can cut a cell in two. */
  separator?: string;
}

export const COLUMN_ROLES = {
  ignore: 'Leave out',
  own: 'Keep as it is',
  text: 'Text',
  speaker: 'Speaker',
  start: 'Start time',
  end: 'End time',
  duration: 'Duration',
  labels: 'Labels',
  ...perStrategy((strategy) => `Marks ${strategy}`),
  moves: 'A person’s moves',
  id: 'Utterance id',
  game: 'Game',
  tier: 'ELAN tier',
  speech: 'Text of the speaker in the heading',
  startRole: 'Speaker’s starting role',
  endRole: 'Speaker’s ending role',
  votedFor: 'Speaker’s vote',
};
export type ColumnRole = keyof typeof COLUMN_ROLES;

export const TIME_UNITS = {
  seconds: 'Seconds, or m:ss and h:mm:ss',
  milliseconds: 'Milliseconds',
  ticks: 'Ticks of 100 nanoseconds',
  minutes: 'Minutes (1.5 is 1:30)',
  'minutes.seconds': 'Minutes.seconds (1.30 is 1:30)',
  days: 'Fractions of a day',
  'hours-are-minutes': 'm:ss that a spreadsheet took for h:mm',
};
export type TimeUnit = keyof typeof TIME_UNITS;

export interface TableChoice {
  sheet: number;
  /** An index into the table's rows. */
  headerRow: number | null;
  /** One for each column. */
  roles: ColumnRole[];
  timeUnit: TimeUnit;
}

export interface TablePreview {
  /** The first rows of each sheet, with the best guess at its columns. */
  sheets: { name: string; rows: Row[]; choice: TableChoice }[];
  sheet: number;
}

/** Why a guess is not good enough to read a table by. */
export interface Doubt {
  reason: string;
  line: number | null;
}

export function cellOf({ cells }: Row, column: number): string {
  return cells[column]?.trim() ?? '';
}

export function filledCells({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

export function rowsOf(grid: readonly string[][]): Row[] {
  return grid.map((cells, index) => ({ line: index + 1, cells })).filter(filledCells);
}

const REPEATABLE: readonly ColumnRole[] = ['ignore', 'own', 'labels', 'speech', 'game'];

/** What stops a table from being read with these roles, if anything. */
export function faultInRoles(roles: readonly ColumnRole[]): string | null {
  const twice = roles.find((role, column) => !REPEATABLE.includes(role) && roles.indexOf(role) !== column);
  if (twice) return `Only one column can be “${COLUMN_ROLES[twice]}”.`;
  return roles.includes('text') || roles.includes('speech') ? null : 'One column must be “Text”.';
}
