import type { ReadMoves } from '../game/analysis';
import { MOVE_KINDS, type MoveKind, type PredictedMove } from '../game/moves';
import { knownRole } from '../game/roles';
import type { MoveManifest } from './move-manifest';

/** A move without a target is shown only where the line more likely than not has that kind. */
const WITHOUT_TARGET = 0.5;
/** Coarser than the rounding noise of fp32, which differs with a line's place in a batch. */
const DECIMALS = 3;

/** One row's outputs, a kind each: whether a role is claimed, whether the line has the kind, and whether it is about a player. */
export interface RowChances {
  speaker: number | null;
  columns: Float32Array[];
}

type Rules = Pick<MoveManifest, 'roles' | 'thresholds' | 'floor'>;

function moveOf(kind: MoveKind, players: string[], chance: number, role?: string): PredictedMove {
  return { kind, players, role: knownRole(role ?? null), probability: Number(chance.toFixed(DECIMALS)) };
}

function* candidatesIn(
  { speaker, columns }: RowChances,
  names: readonly string[],
  roles: readonly string[],
): Generator<PredictedMove> {
  const [whole, ...ofPlayers] = columns.slice(roles.length);
  for (const [index, role] of roles.entries())
    yield moveOf('claim', [], columns[index]?.[MOVE_KINDS.indexOf('claim')] ?? 0, role);
  for (const [index, kind] of MOVE_KINDS.entries()) {
    if (kind === 'claim') continue;
    const ofKind = whole?.[index] ?? 0;
    const targets = names.map((name, player) => ({ name, player, chance: ofPlayers[player]?.[index] ?? 0 }));
    if (kind === 'swap') {
      const [first, second] = targets.sort((one, other) => other.chance - one.chance);
      if (!first || !second) continue;
      // The speaker first, or else by name: the seating must not matter.
      const pair = [first.name, second.name].sort();
      if (pair[1] === names[speaker ?? -1]) pair.reverse();
      yield moveOf(kind, pair, ofKind * second.chance);
    } else {
      for (const { name, player, chance } of targets)
        if (player !== speaker) yield moveOf(kind, [name], ofKind * chance);
    }
  }
}

/** A long line has several rows, and a move anywhere in it is a move of the line. */
export function decodeMoves(
  rows: readonly RowChances[],
  names: readonly string[],
  { roles, thresholds, floor }: Rules,
): Required<ReadMoves> {
  const surest = new Map<string, PredictedMove>();
  const likely = rows
    .flatMap((row) => [...candidatesIn(row, names, roles)])
    .filter((one) => one.probability >= floor);
  for (const move of likely.sort((one, other) => other.probability - one.probability)) {
    const key = JSON.stringify([move.kind, move.role, move.players]);
    if (!surest.has(key)) surest.set(key, move);
  }
  const isShown = ({ kind, probability }: PredictedMove): boolean => probability >= thresholds[kind];
  const moves = MOVE_KINDS.flatMap((kind, index) => {
    const shown = [...surest.values()].filter((move) => move.kind === kind && isShown(move));
    const ofKind = Math.max(...rows.map(({ columns }) => columns[roles.length]?.[index] ?? 0));
    return shown.length || kind === 'claim' || ofKind < WITHOUT_TARGET ? shown : [moveOf(kind, [], ofKind)];
  });
  return { moves, doubtfulMoves: [...surest.values()].filter((move) => !isShown(move)) };
}
