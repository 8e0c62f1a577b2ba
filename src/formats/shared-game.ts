import * as v from 'valibot';
import { MODES, type ModelRecord } from '../game/analysis';
import type { Game } from '../game/game';
import { perStrategy } from '../game/strategy';
import { gameSchema } from './analysis-file';
import { withUniqueIds } from './draft';
import { checkCount, LIMITS } from './limits';
import { FormatError } from './reading';
import { parseOrRefuse } from './schema';

/** What a link or a bundle carries. Predictions are left out: the receiver's page computes them. */
export interface SharedGame {
  game: Game;
  /** Given only when the sender chose another mode or moved a threshold. */
  model?: ModelRecord;
}

const threshold = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const sharedGameSchema = v.object({
  game: gameSchema,
  model: v.optional(
    v.object({
      id: v.string(),
      sha256: v.string(),
      mode: v.picklist(MODES),
      thresholds: v.object(perStrategy(() => threshold)),
    }),
  ),
});

/** Holds a game from a stranger to what the page relies on. */
export function checkedGame(game: Game): Game {
  checkCount(game.utterances.length, LIMITS.utterancesInGame, 'utterance', 'The game');
  if (new Set(game.players.map(({ name }) => name)).size < game.players.length) {
    throw new FormatError('The game lists a player twice.');
  }
  return { ...game, utterances: withUniqueIds(game.utterances) };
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
