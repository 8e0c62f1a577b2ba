import {
  carriedResultsSchema,
  wordingOf,
  type CarriedResults,
  type ResultsModel,
} from '../game/carried-results';
import { messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { knownRole } from '../game/roles';
import { STRATEGIES } from '../game/strategy';
import { sha256 } from '../runtime/sha256';
import type { TextAnswer } from '../strategy/text-output';
import { FormatError, quote } from './reading';
import { parseOrRefuse } from './schema';

const hashOf = (game: Game): Promise<string> => sha256(new TextEncoder().encode(wordingOf(game)));

/** `answers` has one for each utterance. */
export async function packResults(
  game: Game,
  model: ResultsModel,
  answers: readonly TextAnswer[],
): Promise<CarriedResults> {
  const lines = answers.map(({ base, context, said }) => ({
    base: STRATEGIES.map((strategy) => base[strategy]),
    context: STRATEGIES.map((strategy) => context[strategy]),
    said,
  }));
  return { model, wording: await hashOf(game), lines };
}

async function checked(json: unknown, game: Game): Promise<CarriedResults> {
  const results = parseOrRefuse(carriedResultsSchema, json, 'results');
  if (results.lines.length !== game.utterances.length || results.wording !== (await hashOf(game)))
    throw new FormatError('Its lines or players have been changed since they were computed.');
  const names = new Set(game.players.map(({ name }) => name));
  const moves = results.lines.flatMap(({ said }) => (said ? [...said.moves, ...said.doubtfulMoves] : []));
  for (const { kind, players, role } of moves) {
    const stranger = players.find((name) => !names.has(name));
    if (stranger !== undefined) throw new FormatError(`A move names ${quote(stranger)}, who does not play.`);
    const fits = kind === 'swap' ? [0, 2] : kind === 'claim' ? [0] : [0, 1];
    if (!fits.includes(players.length) || role !== knownRole(role))
      throw new FormatError(`A move of the kind “${kind}” has players or a role that it cannot have.`);
  }
  return results;
}

/** Results come from strangers. Those that are unsound are left out with a warning, and their game still opens. */
export async function readResults(
  json: unknown,
  game: Game,
): Promise<{ results?: CarriedResults; warning?: string }> {
  try {
    return json === undefined ? {} : { results: await checked(json, game) };
  } catch (error) {
    return { warning: `The results that came with ${quote(game.title)} are left out. ${messageOf(error)}` };
  }
}
