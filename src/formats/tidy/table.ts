import { freeHeading, type Grid, type GridCell } from './grid';

type ColumnType = 'id' | 'text' | 'integer' | 'number' | '0/1' | 'own';

/** One column: what the codebook says of it, and how a row fills it. */
export type Column<Row> = [
  heading: string,
  type: ColumnType,
  meaning: string,
  cellOf: (row: Row) => GridCell | boolean | undefined,
];

export interface TidyTable extends Grid {
  name: string;
  /** One for each column. */
  about: { type: ColumnType; meaning: string }[];
}

export const snakeCase = (name: string): string => name.toLowerCase().replaceAll(' ', '_');

export const toDecimals = (decimals: number, value: number | null = null): number | null =>
  value === null ? null : Number(value.toFixed(decimals));

/** The ids keep their headings first, and the researcher's own columns next. Any other gives way to those. */
export function tableOf<Row>(name: string, rows: readonly Row[], columns: readonly Column<Row>[]): TidyTable {
  const rank = ([, type]: Column<Row>): number => (type === 'id' ? 0 : type === 'own' ? 1 : 2);
  const taken = new Set<string>();
  const headings = new Map(
    columns
      .toSorted((one, other) => rank(one) - rank(other))
      .map((column) => [column, freeHeading(column[0], taken)]),
  );
  const cell = (value: GridCell | boolean = null): GridCell =>
    typeof value === 'boolean' ? Number(value) : value;
  return {
    name,
    columns: columns.map((column) => headings.get(column) ?? ''),
    rows: rows.map((row) => columns.map(([, , , cellOf]) => cell(cellOf(row)))),
    about: columns.map((column) => {
      const [heading, type, meaning] = column;
      const renamed = headings.get(column) === heading ? '' : ` Another column is called ${heading} too.`;
      return { type, meaning: meaning + renamed };
    }),
  };
}

export function codebookOf(tables: readonly TidyTable[]): TidyTable {
  const entries = tables.flatMap(({ name, columns, about }) =>
    about.map((one, at) => ({ table: name, column: columns[at], ...one })),
  );
  return tableOf('codebook', entries, [
    ['table', 'text', '', ({ table }) => table],
    ['column', 'text', '', ({ column }) => column],
    ['type', 'text', '', ({ type }) => type],
    ['description', 'text', '', ({ meaning }) => meaning],
  ]);
}
