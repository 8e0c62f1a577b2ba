import { withoutColumns } from '../../../game/columns';
import { newPlayer, type Game, type Player } from '../../../game/game';
import { cleanName } from '../names';
import { collapseSpaces } from '../speech';
import { isNoValue } from './cell-times';
import { bestHeading } from './headings';
import { cellOf, type ColumnRole, type Row } from './table';

export const PLAYER_FIELDS = ['startRole', 'endRole', 'votedFor'] as const;

export function describesPlayers(roles: readonly ColumnRole[]): boolean {
  return roles.includes('speaker') && PLAYER_FIELDS.some((field) => roles.includes(field));
}

/** The columns of roles and votes that give one speaker several, as in a table of a whole evening. */
export function changingColumns(rows: readonly Row[], roles: readonly ColumnRole[]): number[] {
  const speakerOf = (row: Row): string => cellOf(row, roles.indexOf('speaker'));
  return PLAYER_FIELDS.map((field) => roles.indexOf(field)).filter((column) => {
    const filled = rows.filter((row) => !isNoValue(cellOf(row, column)));
    const last = new Map(filled.map((row) => [speakerOf(row), cellOf(row, column)]));
    return filled.some((row) => last.get(speakerOf(row)) !== cellOf(row, column));
  });
}

/** Gives the game's players the roles and votes that the rows name, and adds players who never speak. */
export function withPlayersOf(game: Game, rows: readonly Row[], roles: readonly ColumnRole[]): Game {
  if (!describesPlayers(roles)) return game;
  const players = new Map(game.players.map((player): [string, Player] => [player.name, { ...player }]));
  for (const row of rows) {
    const valueOf = (role: ColumnRole): string =>
      collapseSpaces(cellOf(row, roles.indexOf(role))).normalize();
    const nameIn = (role: ColumnRole): string | null =>
      players.has(valueOf(role)) ? valueOf(role) : cleanName(valueOf(role));
    const name = nameIn('speaker');
    for (const field of PLAYER_FIELDS) {
      if (!name || isNoValue(valueOf(field))) continue;
      const player = players.get(name) ?? newPlayer(name);
      player[field] ??= field === 'votedFor' ? nameIn(field) : valueOf(field);
      players.set(name, player);
    }
  }
  return {
    ...game,
    players: [...players.values()].filter(
      ({ startRole }) => !/^(?:moderator|narrator)$/i.test(startRole ?? ''),
    ),
  };
}

/** For a game whose lines have kept such columns, as one cut from that evening. */
export function withPlayersOfColumns(game: Game): Game {
  const headings = [...new Set(game.utterances.flatMap(({ columns = {} }) => Object.keys(columns)))];
  return PLAYER_FIELDS.reduce((sofar, field) => {
    const heading = bestHeading(headings, field);
    if (heading === undefined) return sofar;
    const rows = sofar.utterances.map(({ speaker, columns }) => ({
      line: 0,
      cells: [speaker ?? '', columns?.[heading] ?? ''],
    }));
    const players = sofar.players.map((player) => ({ ...player, [field]: null }));
    const isSettled = changingColumns(rows, ['speaker', field]).length === 0;
    const utterances = sofar.utterances.map((line) =>
      withoutColumns(line, new Set(isSettled ? [heading] : [])),
    );
    return withPlayersOf({ ...sofar, players, utterances }, rows, ['speaker', field]);
  }, game);
}
