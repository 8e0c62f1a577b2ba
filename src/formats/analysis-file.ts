import * as v from 'valibot';
import type { Analysis, SavedGames } from '../game/analysis';
import { analysisSchema } from '../game/analysis-schema';
import { messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { gameSchema } from '../game/game-schema';
import { FormatError, quote, type Content, type Report } from './reading';
import { isRecord, parseOrRefuse } from './schema';

const FORMAT = analysisSchema.entries.format.literal;
const VERSION = analysisSchema.entries.version.literal;

export function isAnalysisFile(json: unknown): json is Record<string, unknown> {
  return isRecord(json) && json.format === FORMAT;
}

function checkVersion(json: unknown): void {
  if (!isAnalysisFile(json)) throw new FormatError('This is not a Werewolf Lens analysis file.');
  const { version } = parseOrRefuse(v.object({ version: v.pipe(v.number(), v.minValue(1)) }), json);
  if (version <= VERSION) return;
  throw new FormatError(
    `This analysis file is version ${version}, from a newer Werewolf Lens. This release reads version ${VERSION}: update it to open the file.`,
  );
}

export function readAnalysis(json: unknown): Analysis {
  checkVersion(json);
  return parseOrRefuse(analysisSchema, json);
}

function refuseRepeats(names: string[], what: string, { title }: Game): void {
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated !== undefined) throw new FormatError(`In ${quote(title)}, two ${what} ${quote(repeated)}.`);
}

/** The games open even if the predictions are missing, as when another program wrote the file. */
export function readAnalysisFile(json: unknown, report: Report): Content {
  checkVersion(json);
  const { games } = parseOrRefuse(v.object({ games: v.array(gameSchema) }), json);
  for (const game of games) {
    const [ids, names] = [game.utterances.map(({ id }) => id), game.players.map(({ name }) => name)];
    refuseRepeats(ids, 'utterances have the id', game);
    refuseRepeats(names, 'players have the name', game);
  }
  const format = 'Analysis file';
  if (isAnalysisFile(json) && json.model === undefined) return { format, games };
  try {
    const results = (json as { games: { results?: unknown }[] }).games.map((game) => game.results);
    return { format, games, saved: readAnalysis(json), results };
  } catch (error) {
    report.warn(`The games are read, but not the saved predictions: ${messageOf(error)}`);
    return { format, games };
  }
}

export function writeAnalysis(analysis: SavedGames): string {
  return `${JSON.stringify(analysis, null, 1)}\n`;
}
