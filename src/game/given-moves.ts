// What holds of a person's moves, wherever they come from: they name listed players, and none is there twice.
import type { Game, Player, Utterance } from './game';
import type { Move } from './moves';
import { knownRole } from './roles';

/** The same for moves that say the same. A swap has no direction. */
export function keyOfMove({ kind, players, role }: Move): string {
  return JSON.stringify([kind, players.toSorted(), role]);
}

/** Without repeats, and without a model's probabilities. */
export function distinctMoves(moves: readonly Move[]): Move[] {
  const plain = moves.map(({ kind, players, role }) => ({ kind, players, role }));
  return [...new Map(plain.map((move) => [keyOfMove(move), move])).values()];
}

const targetsIn = (utterances: readonly Utterance[]): string[] =>
  utterances.flatMap(({ givenMoves = [] }) => givenMoves.flatMap(({ players }) => players));

export const namesInMoves = (utterances: readonly Utterance[]): Set<string> => new Set(targetsIn(utterances));
export const countTargets = (utterances: readonly Utterance[]): number => targetsIn(utterances).length;

/** Lines that stay the same, and a game whose lines all do, come back as they are. */
function changeMoves(game: Game, change: (move: Move, line: Utterance) => Move | Move[]): Game {
  const utterances = game.utterances.map((line) => {
    if (!line.givenMoves) return line;
    const givenMoves = distinctMoves(line.givenMoves.flatMap((move) => change(move, line)));
    return JSON.stringify(givenMoves) === JSON.stringify(line.givenMoves) ? line : { ...line, givenMoves };
  });
  return utterances.every((line, index) => line === game.utterances[index]) ? game : { ...game, utterances };
}

/** Where `newName` gives none, the move stays, as one whose target cannot be told. */
export function retargeted(game: Game, newName: (name: string) => string | undefined): Game {
  return changeMoves(game, (move) => ({
    ...move,
    players: [...new Set(move.players.flatMap((name) => newName(name) ?? []))],
  }));
}

/** The speaker is no target, except in a swap. */
export function withoutSelfTargets(game: Game): Game {
  return changeMoves(game, (move, { speaker }) =>
    move.kind === 'swap' ? move : { ...move, players: move.players.filter((name) => name !== speaker) },
  );
}

/** Finds the player whom a name means: by their name, a former one, or either in another letter case. */
export function playerFinder(players: readonly Player[]): (name: string) => string | undefined {
  const exact = [
    ...players.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name] as const)),
    ...players.map(({ name }) => [name, name] as const),
  ];
  const names = new Map([...exact.map(([form, name]) => [form.toLowerCase(), name] as const), ...exact]);
  return (name) => names.get(name) ?? names.get(name.toLowerCase());
}

function inShape({ kind, players, role }: Move): Move | Move[] {
  if (kind === 'claim') return { kind, players: [], role: knownRole(role) };
  if (kind === 'swap') return { kind, players: players.length > 2 ? [] : players, role: null };
  return players.length > 0
    ? players.map((name) => ({ kind, players: [name], role: null }))
    : { kind, players, role: null };
}

/** For a game from outside, whose moves another program or a text editor may have written. */
export function withSoundMoves(game: Game): Game {
  return withoutSelfTargets(retargeted(changeMoves(game, inShape), playerFinder(game.players)));
}
