import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { messageOf } from '../../../game/errors';
import { checkCount, LIMITS } from '../../limits';
import { FormatError } from '../../reading';
import { writeClock } from '../../time';
import { unzipTexts } from '../zip';
import { rowsOf, type Table } from './table';

/** A time without a date is stored as a moment soon after one of Excel's two day zeros. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const LONGEST_TIME = 10 * 86_400_000;
const MOST_CELLS = 20_000_000;

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  if (Number.isNaN(cell.getTime())) return '';
  // The library rounds down, which makes 2.999 s of 3 s.
  const time = cell.getTime() + (cell.getUTCMilliseconds() % 10 === 9 ? 1 : 0);
  const zero = DAY_ZEROS.find((day) => time >= day && time < day + LONGEST_TIME);
  return zero === undefined ? new Date(time).toISOString() : writeClock((time - zero) / 1000);
}

/** The library fills in every cell up to the furthest, so empty ones go first and the rest are counted. */
function trimmedSheet(xml: string): string {
  const trimmed = xml.replace(/<c [^<>]{0,200}\/>/g, '').replace(/<row [^<>]{0,500}(?:\/>|><\/row>)/g, '');
  let [rows, columns] = [0, 0];
  for (const [, letters = '', digits] of trimmed.matchAll(/ r=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkCount(rows, LIMITS.lines, 'row', 'A sheet');
  checkCount(columns, LIMITS.columns, 'column', 'A sheet');
  checkCount(rows * columns, MOST_CELLS, 'cell', 'A sheet');
  return trimmed;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const parts = unzipTexts(bytes, (name) =>
    /^xl\/(?!theme|drawings|charts|pivot).*\.xml(?:\.rels)?$/.test(name),
  );
  const checked = [...parts].map(
    ([name, xml]) => [name, strToU8(name.includes('worksheets/') ? trimmedSheet(xml) : xml)] as const,
  );
  // Packed again without compression, so that the library unpacks nothing that has not been counted.
  const archive = zipSync(Object.fromEntries(checked), { level: 0 });
  const sheets = await readXlsxFile(archive.slice().buffer).catch((error: unknown) => {
    throw new FormatError(`The workbook is damaged: ${messageOf(error)}`);
  });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data.map((row) => row.map(textOf))) }));
}
