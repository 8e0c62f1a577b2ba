// How each player and role relates to a line. A player is known only by these marks, so no name or seat is learnt.
// lens_training/moves/marks.py gives the same.
import type { MoveManifest } from './move-manifest';

/** A line, or a piece of a long one. Players and roles are given by index. */
export interface Row {
  /** Null for an unknown speaker, and for one who does not play. */
  speaker: number | null;
  whole: Float32Array;
  /** The words that name each player and each role, in the order in which they come. */
  players: Map<number, Float32Array>;
  roles: Map<number, Float32Array>;
  saysSelf: boolean;
}

/** Of one player or role. The value is 1 unless given. */
export type Mark = [index: number, mark: number, value?: number];

const [RANKS, TIES] = [3, 6];
export const [WHOLE_LINE, NO_SPEAKER] = [0, 1];
const [SPEAKS, NAMED_BY_SPEAKER, NAMED_RANK] = [2, 3, 4];
const SPOKE_RANK = NAMED_RANK + RANKS;
const WAS_NAMED_RANK = SPOKE_RANK + RANKS;
const TIE = WAS_NAMED_RANK + RANKS;
const SPOKE_AGO = TIE + TIES;

export const countMarks = (reach: number): number => SPOKE_AGO + 2 * reach;

/** For each who has a part in the earlier rows, how long ago, and how many others have had one since. */
function* recencyMarks(
  parts: number[][],
  speaker: number | null,
  rankMark: number,
  agoMark: number,
): Generator<Mark> {
  const seen = new Set<number>();
  let rank = 0;
  for (const [ago, some] of parts.entries()) {
    for (const index of some.filter((one) => !seen.has(one))) {
      seen.add(index);
      yield [index, agoMark + ago];
      if (index !== speaker) yield [index, rankMark + Math.min(rank++, RANKS - 1)];
    }
  }
}

function* namingMarks(what: 'players' | 'roles', row: Row, earlier: Row[], reach: number): Generator<Mark> {
  for (const [rank, index] of [...row[what].keys()].entries())
    yield [index, NAMED_RANK + Math.min(rank, RANKS - 1)];
  const named = earlier.map((one) => [...one[what].keys()].reverse());
  yield* recencyMarks(named, what === 'players' ? row.speaker : null, WAS_NAMED_RANK, SPOKE_AGO + reach);
  const own = earlier.find(
    (one) => row.speaker !== null && one.speaker === row.speaker && one[what].size > 0,
  );
  for (const index of own?.[what].keys() ?? []) yield [index, NAMED_BY_SPEAKER];
}

/** By role, then player: their share in the rows that tie that role to somebody. */
function tieShares(
  earlier: Row[],
  tiedIn: (row: Row) => Iterable<number>,
  { ties, roles }: MoveManifest,
): number[][] {
  const counts = roles.map((): number[] => []);
  for (const [ago, row] of earlier.entries()) {
    for (const role of row.roles.keys()) {
      const ofRole = counts[role] ?? [];
      for (const player of tiedIn(row)) ofRole[player] = (ofRole[player] ?? 0) + ties.fading ** (ago + 1);
    }
  }
  return counts.map((ofRole) => {
    const total = ofRole.reduce((sum, count) => sum + count, ties.faint);
    return ofRole.map((count) => count / total);
  });
}

/** `remembered` begins with the row just before. */
export function marksOf(
  row: Row,
  remembered: Row[],
  playerCount: number,
  manifest: MoveManifest,
): Record<'players' | 'roles', Mark[]> {
  const { reach } = manifest;
  const earlier = remembered.slice(0, reach);
  const spoke = earlier.map(({ speaker }) => (speaker === null ? [] : [speaker]));
  const roles = [...namingMarks('roles', row, earlier, reach)];
  const players = [
    ...namingMarks('players', row, earlier, reach),
    ...recencyMarks(spoke, row.speaker, SPOKE_RANK, SPOKE_AGO),
  ];
  if (row.speaker !== null) players.push([row.speaker, SPEAKS]);

  // "The Seer is lying" is about whoever said "I'm the Seer", however long ago.
  const werewolf = manifest.roles.indexOf('Werewolf');
  const rolesIn = (rows: Row[]): number[] =>
    rows.flatMap((one) => [...one.roles.keys()]).filter((role) => role !== werewolf);
  const topics = [rolesIn([row]), rolesIn(earlier.slice(0, 2)), [werewolf]];
  [
    tieShares(
      remembered,
      ({ speaker, saysSelf }) => (saysSelf && speaker !== null ? [speaker] : []),
      manifest,
    ),
    tieShares(remembered, (one) => one.players.keys(), manifest),
  ].forEach((shares, tie) => {
    for (const [role, ofRole] of shares.entries())
      roles.push([role, TIE + tie, ofRole[row.speaker ?? -1] ?? 0]);
    for (const [topic, some] of topics.entries()) {
      for (let player = 0; player < playerCount; player++)
        players.push([
          player,
          TIE + 2 * topic + tie,
          Math.max(0, ...some.map((role) => shares[role]?.[player] ?? 0)),
        ]);
    }
  });
  return { players, roles };
}
