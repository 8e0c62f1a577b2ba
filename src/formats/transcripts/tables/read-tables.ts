import type { Game } from '../../../game/game';
import { FormatError, quote, type Content, type Report } from '../../reading';
import { guessColumns, type Guess } from './guess-columns';
import { withSpeakersColumns } from './own-columns';
import { describesPlayers, withPlayersOf } from './row-players';
import { COLUMN_ROLES, faultInRoles, type Table, type TableChoice, type TablePreview } from './table';
import { gamesOfTable } from './table-games';

const PREVIEW = { rows: 50, characters: 120 };

/** A table that only its owner can explain. The page shows the preview; the command line prints the message. */
export class AmbiguousTableError extends FormatError {
  override name = 'AmbiguousTableError';

  constructor(
    reason: string,
    line: number | null,
    readonly preview: TablePreview,
  ) {
    super(reason, line);
  }
}

interface Sheet {
  table: Table;
  guess: Guess;
}

function previewOf(sheets: readonly Sheet[], shown: number, choice?: TableChoice): TablePreview {
  return {
    sheet: shown,
    sheets: sheets.map(({ table, guess: { headerRow, roles, timeUnit } }, sheet) => ({
      name: table.name,
      rows: table.rows.slice(0, PREVIEW.rows).map(({ line, cells }) => ({
        line,
        cells: roles.map((_, column) => cells[column]?.slice(0, PREVIEW.characters) ?? ''),
      })),
      choice: choice?.sheet === sheet ? choice : { sheet, headerRow, roles, timeUnit },
    })),
  };
}

function explainGuess({ roles, inferred, timeUnit, unitAssumed }: Guess, report: Report): void {
  const isElan = inferred.includes('tier');
  const told = inferred.map((role) => `column ${roles.indexOf(role) + 1} as “${COLUMN_ROLES[role]}”`);
  if (told.length > 0 && !isElan) report.warn(`Going by their content, it reads ${told.join(', ')}.`);
  if (unitAssumed) report.warn(`Its times have no unit, and are read as ${timeUnit}.`);
  if (timeUnit === 'hours-are-minutes') {
    report.warn(
      'Every time is a whole minute, as when a spreadsheet takes 1:04 for 1:04:00. They are read as m:ss.',
    );
  }
}

/** How sure it is that a sheet is a transcript: its text has a heading, or it has times, or neither. */
function standing({ guess: { roles, inferred } }: Sheet): number {
  if (faultInRoles(roles)) return 0;
  const headed = !inferred.includes('text');
  return headed && roles.filter((role) => role !== 'ignore' && role !== 'own').length > 1
    ? 3
    : roles.includes('start')
      ? 2
      : 1;
}

function withOtherSheets(games: Game[], others: readonly Sheet[], report: Report): Game[] {
  return others.reduce((sofar, { table, guess: { roles, headerRow } }) => {
    const rows = table.rows.slice((headerRow ?? -1) + 1);
    if (describesPlayers(roles) && sofar.length === 1)
      return sofar.map((game) =>
        withSpeakersColumns(withPlayersOf(game, rows, roles), table.rows[headerRow ?? -1], rows, roles),
      );
    if (rows.length > 0) report.warn(`The sheet ${quote(table.name)} is not read.`);
    return sofar;
  }, games);
}

/** Reads every sheet that is a transcript, or the one that `choice` describes. */
export function readTables(
  format: string,
  title: string,
  tables: readonly Table[],
  report: Report,
  choice?: TableChoice,
): Content {
  const sheets = tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({ table, guess: guessColumns(table) }));
  if (sheets.length === 0) throw new FormatError('It has no rows.');
  const best = Math.max(...sheets.map(standing));
  const wanted = sheets.filter((sheet, index) =>
    choice ? index === choice.sheet : standing(sheet) >= Math.min(best, 2),
  );
  const fault = choice && faultInRoles(choice.roles);
  if (fault) throw new FormatError(fault);

  const games = wanted.flatMap((sheet) => {
    const { table, guess } = sheet;
    if (!choice && guess.headerRow === table.rows.length - 1) return [];
    if (!choice && guess.doubt) {
      const where = sheets.length > 1 ? `On the sheet ${quote(table.name)}: ` : '';
      throw new AmbiguousTableError(
        where + guess.doubt.reason,
        guess.doubt.line,
        previewOf(sheets, sheets.indexOf(sheet)),
      );
    }
    if (!choice) explainGuess(guess, report);
    return gamesOfTable(
      wanted.length > 1 ? `${title}, ${table.name}` : title,
      table,
      choice ?? guess,
      report,
    );
  });
  if (games.length === 0) throw new FormatError('The table has a header, but no rows of speech under it.');
  const others = sheets.filter((sheet) => !wanted.includes(sheet));
  const shown = sheets.findIndex((sheet) => wanted.includes(sheet));
  return { format, games: withOtherSheets(games, others, report), table: previewOf(sheets, shown, choice) };
}
