import type { InferOutput } from 'valibot';
import type { PredictedMove, Prediction } from './analysis';
import type { Utterance } from './game';
import type { moveSchema } from './game-schema';

export { MOVE_KINDS, type MoveKind } from './move-kinds';

/** What a line does, and to whom. */
export type Move = InferOutput<typeof moveSchema>;
export type { PredictedMove };

/** The moves that count: a person's, which are certain, or else the model's. */
export function movesOf(
  { givenMoves }: Pick<Utterance, 'givenMoves'>,
  prediction: Pick<Prediction, 'moves'> | undefined,
): PredictedMove[] {
  return givenMoves?.map((move) => ({ ...move, probability: 1 })) ?? prediction?.moves ?? [];
}
