import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { distinctMoves } from '../game/given-moves';
import { movesOf, type Move } from '../game/moves';

/** A line that does something. */
export interface Said {
  /** Its place in the game. */
  line: number;
  speaker: string | null;
  moves: Move[];
  /** They are a person's, not the model's. */
  given: boolean;
}

/** The lines that have moves, in order. */
export function saidIn({ utterances }: Game, predictions: readonly (Prediction | undefined)[]): Said[] {
  return utterances.flatMap((utterance, line) => {
    const moves = movesOf(utterance, predictions[line]);
    if (moves.length === 0) return [];
    const { speaker, givenMoves } = utterance;
    return { line, speaker, moves: moves.length > 1 ? distinctMoves(moves) : moves, given: !!givenMoves };
  });
}
