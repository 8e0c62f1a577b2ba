import { newPlayer, type Game, type Player } from '../../../game/game';
import { collapseSpaces } from '../speech';
import { isNoValue } from './cell-times';
import { cellOf, type ColumnRole, type Row } from './table';

const FIELDS = ['startRole', 'endRole', 'votedFor'] as const;

export function describesPlayers(roles: readonly ColumnRole[]): boolean {
  return roles.includes('speaker') && FIELDS.some((field) => roles.includes(field));
}

/** Gives the game's players the roles and votes that the rows name, and adds players who never speak. */
export function withPlayersOf(game: Game, rows: readonly Row[], roles: readonly ColumnRole[]): Game {
  if (!describesPlayers(roles)) return game;
  const players = new Map(game.players.map((player): [string, Player] => [player.name, { ...player }]));
  for (const row of rows) {
    const valueOf = (role: ColumnRole): string =>
      collapseSpaces(cellOf(row, roles.indexOf(role))).normalize();
    const name = valueOf('speaker');
    for (const field of FIELDS) {
      if (name === '' || isNoValue(valueOf(field))) continue;
      const player = players.get(name) ?? newPlayer(name);
      player[field] ??= valueOf(field);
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
