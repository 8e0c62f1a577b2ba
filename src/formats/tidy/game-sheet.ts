// A researcher's sheet of roles, votes and tags, for games whose transcripts have none.
import Papa from 'papaparse';
import type { Game } from '../../game/game';
import { headingsOf, valueIn } from '../../game/tags';
import { describeOtherKind, isZip } from '../file-kind';
import { checkCount, checkFileSize, LIMITS } from '../limits';
import { FormatError, quote, type Report } from '../reading';
import { decodeText } from '../transcripts/decode-text';
import { withUniqueIds } from '../transcripts/draft';
import { collapseSpaces } from '../transcripts/speech';
import { withoutFormulaGuard } from '../transcripts/tables/csv-layout';
import { readDelimited } from '../transcripts/tables/delimited';
import { meaningsOf } from '../transcripts/tables/headings';
import { cellOf, filledCells, type ColumnRole, type Row } from '../transcripts/tables/table';
import { writeGrid } from './grid';
import { SHEET_HEADINGS } from './sheet-signature';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 40;
const FIELDS = ['game', 'speaker', 'startRole', 'endRole', 'votedFor'] as const satisfies ColumnRole[];

/** An empty cell is an empty string. */
export type SheetRow = Record<(typeof FIELDS)[number], string> & {
  line: number;
  tags: [heading: string, value: string][];
};

/** Titles, with a number after any repeat. */
export function distinctTitles(games: readonly Game[]): string[] {
  return withUniqueIds(games.map(({ title }) => ({ id: title }))).map(({ id }) => id);
}

/** A row for each player, with what is known already. The byte order mark tells Excel that it is UTF-8. */
export function writeGameSheet(games: readonly Game[]): string {
  const [titles, known] = [distinctTitles(games), headingsOf(games)];
  const tags = known.length > 0 ? known : ['condition'];
  const rows = games.flatMap((game, at) =>
    (game.players.length > 0 ? game.players : [undefined]).map((player) => [
      ...[titles[at], player?.name, player?.startRole, player?.endRole, player?.votedFor].map(
        (cell) => cell ?? null,
      ),
      ...tags.map((heading) => valueIn(game, heading)),
    ]),
  );
  return `\ufeff${writeGrid({ columns: [...SHEET_HEADINGS, ...tags], rows })}`;
}

function columnOf(headings: readonly string[], role: ColumnRole): number {
  const having = (rank: number): number =>
    headings.findIndex((heading) =>
      meaningsOf(heading).some((one) => one.role === role && one.rank === rank),
    );
  return having(0) >= 0 ? having(0) : having(1);
}

/** "Game 1" is a row's game, and no heading. */
const isHeader = (row: Row): boolean =>
  filledCells(row) > 1 &&
  columnOf(
    row.cells.slice(0, LIMITS.columns).filter((cell) => !/\d/.test(cell)),
    'game',
  ) >= 0;

async function tablesIn(bytes: Uint8Array, report: Report): Promise<Row[][]> {
  if (isZip(bytes)) {
    const { readWorkbook } = await import('../transcripts/tables/workbook');
    return (await readWorkbook(bytes)).map(({ rows }) => rows);
  }
  const other = describeOtherKind(bytes);
  if (other) throw new FormatError(`This is ${other}.`);
  const text = decodeText(bytes, report);
  const top = text.split('\n', ROWS_ABOVE_HEADER);
  const separator = SEPARATORS.find((delimiter) =>
    top.some((line) => isHeader({ line: 0, cells: Papa.parse<string[]>(line, { delimiter }).data[0] ?? [] })),
  );
  return separator ? [readDelimited(text, separator).rows] : [];
}

function rowsUnder(header: Row, rows: readonly Row[]): SheetRow[] {
  const textOf = (row: Row, column: number): string =>
    collapseSpaces(withoutFormulaGuard(cellOf(row, column))).normalize();
  const headings = header.cells.map((_, column) => textOf(header, column));
  const columns = FIELDS.map((field) => columnOf(headings, field));
  const tags = [...headings.entries()].filter(([column, heading]) => heading && !columns.includes(column));
  let game = '';
  return rows
    .filter((row) => row.line > header.line && row.cells.join() !== header.cells.join())
    .map((row) => {
      const stray = row.cells.slice(headings.length).find((cell) => cell.trim());
      if (stray)
        throw new FormatError(
          `${quote(stray)} has no heading above it. Put quotes around a cell that holds the separator.`,
          row.line,
        );
      const [given = '', speaker = '', startRole = '', endRole = '', votedFor = ''] = columns.map((column) =>
        textOf(row, column),
      );
      // As in merged cells, a game is often named only on its first row.
      game = given || game;
      if (!game) throw new FormatError('This row names no game.', row.line);
      if (!speaker && startRole + endRole + votedFor)
        throw new FormatError('This row has a role or a vote, but no player.', row.line);
      return {
        line: row.line,
        game,
        speaker,
        startRole,
        endRole,
        votedFor,
        tags: tags.map(([column, heading]) => [heading, textOf(row, column)]),
      };
    });
}

/** From CSV, TSV or xlsx. Every column that is not a game, a player, a role or a vote is a tag. */
export async function readGameSheet(bytes: Uint8Array, report: Report): Promise<SheetRow[]> {
  checkFileSize(bytes.length);
  for (const rows of await tablesIn(bytes, report)) {
    const header = rows.slice(0, ROWS_ABOVE_HEADER).find(isHeader);
    if (!header) continue;
    checkCount(rows.length, LIMITS.records, 'row');
    checkCount(header.cells.length, LIMITS.columns, 'column');
    return rowsUnder(header, rows);
  }
  throw new FormatError(
    'A sheet of roles and tags needs a row of headings, such as game, player, role and condition.',
  );
}
