import * as v from 'valibot';
import { predictedMoveSchema, probabilitiesSchema, probabilitySchema } from './analysis-schema';
import type { Game } from './game';
import { STRATEGIES } from './strategy';

const name = v.pipe(v.string(), v.maxLength(200));
const hash = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
/** In the order of `STRATEGIES`. */
const six = v.pipe(v.array(probabilitySchema), v.length(STRATEGIES.length));
const moves = v.pipe(v.array(predictedMoveSchema), v.maxLength(500));

export const carriedResultsSchema = v.object({
  model: v.object({
    id: name,
    /** Of its encoder, and of its context network. */
    sha256: hash,
    contextSha256: hash,
    thresholds: v.object({ base: probabilitiesSchema, context: probabilitiesSchema }),
    /** The model that read the moves, if one did. */
    moves: v.optional(v.object({ id: name })),
  }),
  /** The SHA-256 of the game's `wordingOf`, so that they never pass for those of other lines. */
  wording: hash,
  /** One for each utterance. */
  lines: v.array(
    v.object({ base: six, context: six, said: v.optional(v.object({ moves, doubtfulMoves: moves })) }),
  ),
});

/** The text model's answers for a game, in both text modes. With them a page shows the game without a model. */
export type CarriedResults = v.InferOutput<typeof carriedResultsSchema>;
export type ResultsModel = CarriedResults['model'];

/** Results, and the game as it was when they came with it. */
export interface Carried {
  results: CarriedResults;
  game: Game;
}

/** In no order of seats, on which no output depends. */
export function castOf({ players }: Game): string {
  return players
    .map(({ name, aliases = [] }) => JSON.stringify([name, ...aliases]))
    .sort()
    .join();
}

/** All of a game that the text model is told. */
export function wordingOf(game: Game): string {
  return castOf(game) + JSON.stringify(game.utterances.map(({ speaker, text }) => [speaker, text]));
}
