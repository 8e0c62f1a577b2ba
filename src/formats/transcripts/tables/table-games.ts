import type { Game } from '../../../game/game';
import { checkCount, LIMITS } from '../../limits';
import { FormatError, type Report } from '../../reading';
import { toMillisecond } from '../../time';
import { joinSentences } from '../captions/join-sentences';
import { gameOf, looksLikeTimeOfDay, spokenDrafts, withNamesInText, type Draft } from '../draft';
import { areTimedWords, turnsOfWords } from '../timed-words';
import { draftsOfTiers, type Tier } from '../tiers';
import { hasDate, isNoValue, numberIn, rangeIn, secondsIn } from './cell-times';
import { isOwnCsvHeader, RECOGNISED_HEADING, withoutFormulaGuard } from './csv-layout';
import { firstDataRow } from './find-header';
import { unitInHeading } from './headings';
import { movesInRow, withTargetsAsPlayers } from './move-cells';
import { columnsWith, ownColumnsReader } from './own-columns';
import { labelsOfRows } from './row-labels';
import { changingColumns, PLAYER_FIELDS, withPlayersOf, withPlayersOfColumns } from './row-players';
import { cellOf, filledCells, type ColumnRole, type Row, type Table, type TableChoice } from './table';

type Columns = Omit<TableChoice, 'sheet'>;

/** Text that was typed with an unquoted separator in it can be put together again if it comes last. */
function mended(row: Row, header: Row, roles: readonly ColumnRole[], separator: string, report: Report): Row {
  const width = header.cells.length;
  const length = row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (length <= width) return row;
  const fault = `The row has ${length} cells, but the header has ${width}.`;
  if (roles[width - 1] !== 'text')
    throw new FormatError(`${fault} Put text that holds “${separator}” in double quotes.`, row.line);
  report.warnAt(row.line, 'cells', `${fault} The extra cells are read as part of the text.`);
  return {
    ...row,
    cells: [...row.cells.slice(0, width - 1), row.cells.slice(width - 1, length).join(separator)],
  };
}

function dataRows({ rows, separator }: Table, { headerRow, roles }: Columns, report: Report): Row[] {
  const header = rows[headerRow ?? -1];
  const begin = headerRow === null ? firstDataRow(rows) : headerRow + 1;
  const written = ({ cells }: Row): string => cells.filter((cell) => cell.trim() !== '').join(' · ');
  const holdsText = (row: Row): boolean =>
    roles.some((role, column) => (role === 'text' || role === 'speech') && cellOf(row, column));
  const headings = header && written(header);
  const overflowIsRead = roles
    .slice(header?.cells.length)
    .some((role) => role !== 'ignore' && role !== 'own');
  return rows.flatMap((row, index) => {
    const isRemark =
      filledCells(row) === 1 && roles.length > 1 && (!holdsText(row) || row.cells.length === 1);
    if (index === headerRow) return [];
    if (index < begin) report.leaveOut(row.line, written(row), 'Above the table');
    else if (written(row) === headings) report.leaveOut(row.line, headings, 'The header again');
    else if (isRemark) report.leaveOut(row.line, written(row), 'No text');
    else return header && separator && !overflowIsRead ? mended(row, header, roles, separator, report) : row;
    return [];
  });
}

function timesReader(
  { roles, timeUnit }: Columns,
  header: Row | undefined,
  report: Report,
): (row: Row) => Pick<Draft, 'start' | 'end'> {
  const reader = (role: ColumnRole) => {
    const column = roles.indexOf(role);
    const unit = (role !== 'start' && header && unitInHeading(cellOf(header, column))) || timeUnit;
    return (row: Row): number | null => {
      const cell = cellOf(row, column);
      const seconds = secondsIn(cell, unit);
      if (seconds === null && !isNoValue(cell) && role === 'start') report.warnOfBadTime(row.line, cell);
      return seconds;
    };
  };
  const [startOf, endOf, durationOf] = [reader('start'), reader('end'), reader('duration')];
  return (row) => {
    const [start, duration] = [startOf(row), durationOf(row)];
    const inRange = secondsIn(rangeIn(cellOf(row, roles.indexOf('start')))?.[1] ?? '');
    return {
      start,
      end:
        endOf(row) ??
        inRange ??
        (start !== null && duration !== null ? toMillisecond(start + duration) : null),
    };
  };
}

function tiersOf(
  rows: readonly Row[],
  drafts: readonly Draft[],
  roles: readonly ColumnRole[],
  header: Row | undefined,
): Tier[] {
  const tiers = new Map<string, Tier>();
  const add = (name: string, draft: Draft): void => {
    const key = `${name}\n${draft.speaker}`;
    const tier = tiers.get(key) ?? { name, participant: draft.speaker, annotations: [] };
    tier.annotations.push({ ...draft, rank: draft.line });
    tiers.set(key, tier);
  };
  const speechColumns = columnsWith(roles, 'speech');
  for (const [index, row] of rows.entries()) {
    const draft = drafts[index];
    if (!draft) continue;
    if (roles.includes('text')) add(cellOf(row, roles.indexOf('tier')), draft);
    for (const column of speechColumns.filter((one) => cellOf(row, one) !== '')) {
      add((header && cellOf(header, column)) || `Column ${column + 1}`, {
        ...draft,
        text: cellOf(row, column),
      });
    }
  }
  return [...tiers.values()];
}

/** Without a column of speakers, the text may name them, and the rows may be captions. */
function asCaptions(drafts: Draft[], roles: readonly ColumnRole[], report: Report): Draft[] {
  const spoken = spokenDrafts(withNamesInText(drafts), report);
  const whole =
    !spoken.some(({ end }) => end !== null) ||
    roles.includes('id') ||
    spoken.some(({ labels, givenMoves }) => labels ?? givenMoves);
  return whole ? spoken : joinSentences(spoken);
}

function isTimeOfDay(drafts: readonly Draft[], cells: string[], { timeUnit }: Columns): boolean {
  const first = cells.find((cell) => !isNoValue(cell)) ?? '';
  // A spreadsheet shows three seconds as 12:00:03 AM.
  if (hasDate(first) || (/[ap]\.?m\.?$/i.test(first) && !/^12:.*a/i.test(first))) return true;
  const sinceEpoch = (numberIn(first) ?? 0) > 1e9;
  return looksLikeTimeOfDay(drafts) && (numberIn(first) === null || timeUnit === 'days' || sinceEpoch);
}

/** Columns of roles and votes that cannot go to the players as they are, and so stay on the lines. */
function unplacedColumns(rows: readonly Row[], roles: readonly ColumnRole[], report: Report): number[] {
  if (!roles.includes('speaker')) return PLAYER_FIELDS.flatMap((field) => columnsWith(roles, field));
  const changing = changingColumns(rows, roles);
  if (changing.length > 0)
    report.warn(
      'A speaker has several roles or votes. Each player gets their first, and each game cut from this one gets its own.',
    );
  return changing;
}

/** One game, or one for each value of the game column. */
export function gamesOfTable(title: string, table: Table, columns: Columns, report: Report): Game[] {
  const { roles, headerRow } = columns;
  const header = table.rows[headerRow ?? -1];
  const isOwn = isOwnCsvHeader(header?.cells ?? []);
  const timesOf = timesReader(columns, header, report);
  const recognisedColumn =
    header?.cells.findIndex((cell) => cell.trim().toLowerCase() === RECOGNISED_HEADING) ?? -1;
  const gameColumns = columnsWith(roles, 'game');
  const byGame = new Map<string, Row[]>();
  let name = '';
  for (const written of dataRows(table, columns, report)) {
    const row = isOwn ? { ...written, cells: written.cells.map(withoutFormulaGuard) } : written;
    // Merged cells name the game in its first row only.
    name = gameColumns.flatMap((column) => cellOf(row, column) || []).join(', ') || name;
    if (!byGame.get(name)?.push(row)) byGame.set(name, [row]);
  }
  checkCount(byGame.size, LIMITS.games, 'game');

  const games = [...byGame].map(([gameName, rows]) => {
    const cellsOf = (role: ColumnRole): string[] => rows.map((row) => cellOf(row, roles.indexOf(role)));
    const [speakers, texts, ids] = [cellsOf('speaker'), cellsOf('text'), cellsOf('id')];
    // Rev writes `Name:`, and leaves the cell empty while the same person goes on.
    if (!isOwn && speakers[0]?.endsWith(':'))
      speakers.forEach((speaker, index) => (speakers[index] = speaker || (speakers[index - 1] ?? '')));
    const labels = labelsOfRows(rows, roles, isOwn, report);
    const ownOf = ownColumnsReader(header, [
      ...columnsWith(roles, 'own'),
      ...unplacedColumns(rows, roles, report),
    ]);
    let drafts = rows.map((row, index): Draft => ({
      line: row.line,
      id: ids[index] || null,
      speaker: speakers[index] || null,
      text: texts[index] ?? '',
      labels: labels[index],
      givenMoves: movesInRow(row, roles.indexOf('moves'), report),
      recognised: /^yes$/i.test(cellOf(row, recognisedColumn)),
      ...timesOf(row),
      ...ownOf(row),
    }));
    if (isOwn) {
      // Rows that somebody added, such as totals, have neither.
      const isUtterance = ({ id, text }: Draft): boolean => Boolean(id || text);
      for (const { line } of drafts.filter((draft) => !isUtterance(draft)))
        report.leaveOut(line, '', 'No text');
      return withPlayersOf(gameOf(gameName || title, drafts.filter(isUtterance)), rows, roles);
    }
    if (roles.includes('tier') || roles.includes('speech'))
      drafts = spokenDrafts(draftsOfTiers(tiersOf(rows, drafts, roles, header), report), report);
    else if (areTimedWords(drafts)) drafts = spokenDrafts(turnsOfWords(drafts), report);
    else
      drafts = roles.includes('speaker') ? spokenDrafts(drafts, report) : asCaptions(drafts, roles, report);
    const clock = isTimeOfDay(drafts, cellsOf('start'), columns) ? 'time-of-day' : undefined;
    const game = gameOf(byGame.size > 1 ? `${title}, ${gameName}` : title, drafts, clock);
    return roles.includes('speaker') ? withPlayersOf(game, rows, roles) : withPlayersOfColumns(game);
  });
  return games.map((game) => withTargetsAsPlayers(game, report));
}
