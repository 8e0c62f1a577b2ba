import * as v from 'valibot';
import { modelRecordSchema } from '../../game/analysis-schema';
import type { Game } from '../../game/game';
import { gameSchema } from '../../game/game-schema';
import { withSoundMoves } from '../../game/given-moves';
import { LONGEST_TIME } from '../../game/limits';
import { checkGames } from '../limits';
import { FormatError } from '../reading';
import { parseOrRefuse } from '../schema';
import { withUniqueIds } from '../transcripts/draft';

const sharedGameSchema = v.object({
  game: gameSchema,
  /** Given only when the sender chose another mode or moved a threshold. */
  model: v.optional(modelRecordSchema),
  /** Given only when a person has changed the game. */
  corrected: v.optional(v.boolean()),
  /** `CarriedResults`, if the sender chose to add them. `readResults` checks them, since the game opens without. */
  results: v.optional(v.unknown()),
});

/** What a link or a bundle carries. */
export type SharedGame = v.InferOutput<typeof sharedGameSchema>;

export const placeSchema = v.object({
  view: v.optional(v.string()),
  /** Seconds on the timeline. */
  time: v.optional(v.pipe(v.number(), v.minValue(-LONGEST_TIME), v.maxValue(LONGEST_TIME))),
  /** An utterance's id, since several can share a time. */
  utterance: v.optional(v.string()),
});

/** Where a link or a bundle leaves the viewer. */
export type Place = v.InferOutput<typeof placeSchema>;

/** Holds a game from a stranger to what the page relies on. */
function checkedGame(game: Game): Game {
  checkGames([game]);
  if (new Set(game.players.map(({ name }) => name)).size < game.players.length) {
    throw new FormatError('The game lists a player twice.');
  }
  return withSoundMoves({ ...game, utterances: withUniqueIds(game.utterances) });
}

export function readSharedGame(json: unknown): SharedGame {
  const shared = parseOrRefuse(sharedGameSchema, json);
  return { ...shared, game: checkedGame(shared.game) };
}

export function newerVersionError(noun: string, version: number, known: number): FormatError {
  return new FormatError(
    `This ${noun} is version ${version}, from a newer Werewolf Lens. This release reads version ${known}: update it.`,
  );
}
