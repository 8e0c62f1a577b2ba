// Moves in one cell of a table: `claim Robber; swap Ada "Mary Ann"`, or `none`.
import { newPlayer, type Game } from '../../../game/game';
import { namesInMoves, playerFinder } from '../../../game/given-moves';
import { MOVE_KINDS, type Move } from '../../../game/moves';
import { quote, type Report } from '../../reading';
import { collapseSpaces } from '../speech';
import { isNoValue } from './cell-times';
import { cellOf, type Row } from './table';

const NONE = 'none';
/** A name in quotes, in which a quote is doubled; a word; or a single sign. */
const TOKEN = /"(?:[^"]|"")*"|[^\s;"]+|\S/g;

const written = (name: string): string =>
  /^[^\s;"]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
const unquoted = (token: string): string =>
  token.startsWith('"') ? token.slice(1, -1).replaceAll('""', '"') : token;

export function writeMoves(moves: readonly Move[]): string {
  const each = moves.map(({ kind, players, role }) =>
    [kind, ...(role ? [role] : players).map(written)].join(' '),
  );
  return each.join('; ') || NONE;
}

function moveOf([word, ...rest]: string[]): Move | null {
  const kind = MOVE_KINDS.find((one) => one === word?.toLowerCase());
  if (!kind || rest.includes('"') || (kind === 'swap' && rest.length > 2)) return null;
  // Only a swap needs quotes to tell where a name ends.
  const names = (kind === 'swap' ? rest.map(unquoted) : [rest.map(unquoted).join(' ')])
    .map((name) => collapseSpaces(name).normalize())
    .filter(Boolean);
  return kind === 'claim'
    ? { kind, players: [], role: names[0] ?? null }
    : { kind, players: names, role: null };
}

/** A person's moves; undefined for an empty cell, or one that cannot be read. */
export function movesInRow(row: Row, column: number, report: Report): Move[] | undefined {
  const cell = cellOf(row, column);
  if (cell.toLowerCase() === NONE) return [];
  if (isNoValue(cell)) return undefined;
  const groups: string[][] = [[]];
  for (const [token] of cell.matchAll(TOKEN)) {
    if (token === ';') groups.push([]);
    else groups.at(-1)?.push(token);
  }
  const moves = groups.filter((tokens) => tokens.length > 0).map(moveOf);
  if (moves.every((move) => move !== null)) return moves;
  const cure = 'Write them as “claim Seer; accuse Ada”.';
  report.warnAt(row.line, 'moves', `${quote(cell)} cannot be read as moves, and is left out. ${cure}`);
  return undefined;
}

/** A table has no row for a silent player, so one whom a move names is added. */
export function withTargetsAsPlayers(game: Game, report: Report): Game {
  const find = playerFinder(game.players);
  const silent = [...namesInMoves(game.utterances)].filter((name) => find(name) === undefined);
  if (silent.length === 0) return game;
  const named = silent.slice(0, 5).map(quote).join(', ') + (silent.length > 5 ? ' and others' : '');
  report.warn(`Added as players, because moves name them: ${named}.`);
  return { ...game, players: [...game.players, ...silent.map(newPlayer)] };
}
