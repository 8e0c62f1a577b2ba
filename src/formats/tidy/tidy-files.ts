import type { Cell } from 'write-excel-file/universal';
import { LensError } from '../../game/errors';
import { counted, whole } from '../../game/wording';
import { writeGrid, type GridCell } from './grid';
import type { TidyTable } from './table';
import { tidyTables, type TidyInput, type TidyOptions } from './tidy-tables';

export const TIDY_FILES = ['games', 'players', 'utterances', 'moves', 'votes', 'codebook'].map(
  (name) => `${name}.csv`,
);
const EXCEL = { rows: 1_048_576, characters: 32_767 };
const COLUMN_WIDTHS = { least: 12, prose: 70 };

export function tidyCsvFiles(
  input: TidyInput,
  options?: TidyOptions,
): { files: Record<string, string>; warning?: string } {
  const { tables, warning } = tidyTables(input, options);
  return {
    files: Object.fromEntries(tables.map((table) => [`${table.name}.csv`, writeGrid(table)])),
    warning,
  };
}

/** Not "007" or "1.10", which a number would change. */
const isPlainNumber = (cell: GridCell | undefined): boolean =>
  cell === null || (Number.isFinite(Number(cell)) && String(Number(cell)) === cell && cell.length <= 15);

function checkFitsExcel({ name, rows }: TidyTable): void {
  if (rows.length >= EXCEL.rows)
    throw new LensError(
      `The ${name} table has ${counted(rows.length, 'row')}, more than Excel holds. Use CSV.`,
    );
  const long = rows.find((row) => row.some((cell) => String(cell).length > EXCEL.characters));
  if (long)
    throw new LensError(
      `${long[0]} in the ${name} table has a cell past Excel’s ${whole(EXCEL.characters)} characters. Use CSV.`,
    );
}

function sheetOf({ columns, rows, about }: TidyTable): Cell[][] {
  const numeric = about.map(({ type }, at) => type === 'own' && rows.every((row) => isPlainNumber(row[at])));
  return [
    columns.map((value) => ({ value, fontWeight: 'bold' })),
    ...rows.map((row) => row.map((cell, at) => (numeric[at] && cell !== null ? Number(cell) : cell))),
  ];
}

/** A sheet for each table. Its cells have types, so no text needs guarding against being run as a formula. */
export async function tidyWorkbook(
  input: TidyInput,
  options?: TidyOptions,
): Promise<{ content: Uint8Array<ArrayBuffer>; warning?: string }> {
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  const { tables, warning } = tidyTables(input, options);
  tables.forEach(checkFitsExcel);
  const sheets = tables.map((table) => ({
    sheet: table.name,
    data: sheetOf(table),
    stickyRowsCount: 1,
    columns: table.columns.map((heading) => ({
      width: /^(text|description)$/.test(heading)
        ? COLUMN_WIDTHS.prose
        : Math.max(COLUMN_WIDTHS.least, heading.length) + 4,
    })),
  }));
  return { content: new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer()), warning };
}
