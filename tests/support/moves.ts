import type { Said } from '../../src/analysis/said-moves';
import type { Game } from '../../src/game/game';
import type { Move, MoveKind } from '../../src/game/moves';

/** From `claim Seer; swap Ada Ben`. */
export function moves(written: string): Move[] {
  return written
    .split('; ')
    .filter(Boolean)
    .map((one) => {
      const [kind, ...names] = one.split(' ') as [MoveKind, ...string[]];
      return kind === 'claim'
        ? { kind, players: [], role: names[0] ?? null }
        : { kind, players: names, role: null };
    });
}

/** From lines such as `Ada: claim Seer`. An empty one has no moves, and `?` is an unknown speaker. */
export function talk(...lines: string[]): Said[] {
  return lines.flatMap((written, line) => {
    const [speaker, said] = written.split(': ') as [string, string?];
    return said ? { line, speaker: speaker === '?' ? null : speaker, moves: moves(said), given: false } : [];
  });
}

/** The game with a person's moves on the lines with these ids. */
export function withMoves(game: Game, byId: Record<string, string>): Game {
  const utterances = game.utterances.map((line) =>
    line.id in byId ? { ...line, givenMoves: moves(byId[line.id]!) } : line,
  );
  return { ...game, utterances };
}
