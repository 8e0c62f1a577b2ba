import { asColumns, withGameColumns } from '../../../game/columns';
import type { Game } from '../../../game/game';
import { withUniqueIds } from '../draft';
import { cleanName } from '../names';
import { collapseSpaces } from '../speech';
import { cellOf, type ColumnRole, type Row } from './table';

export function columnsWith(roles: readonly ColumnRole[], wanted: ColumnRole): number[] {
  return roles.flatMap((role, column) => (role === wanted ? column : []));
}

function headingOf(header: Row | undefined, column: number): string {
  return collapseSpaces(header ? cellOf(header, column) : '').normalize() || `Column ${column + 1}`;
}

/** Reads a row's cells in these columns, under their headings. */
export function ownColumnsReader(
  header: Row | undefined,
  columns: readonly number[],
): (row: Row) => Pick<Game, 'columns'> {
  const named = withUniqueIds(columns.map((column) => ({ column, id: headingOf(header, column) })));
  return (row) =>
    asColumns(
      named
        .map(({ id, column }) => [id, cellOf(row, column).normalize()] as const)
        .filter(([, value]) => value !== ''),
    );
}

/** A sheet of players may say more of them, such as their age. That goes on their lines. */
export function withSpeakersColumns(
  game: Game,
  header: Row | undefined,
  rows: readonly Row[],
  roles: readonly ColumnRole[],
): Game {
  const ownOf = ownColumnsReader(header, columnsWith(roles, 'own'));
  const bySpeaker = new Map(
    rows.map((row) => [cleanName(cellOf(row, roles.indexOf('speaker'))), ownOf(row).columns]),
  );
  const utterances = game.utterances.map((line) => ({
    ...line,
    ...asColumns(Object.entries({ ...bySpeaker.get(line.speaker), ...line.columns })),
  }));
  return withGameColumns({ ...game, utterances });
}
