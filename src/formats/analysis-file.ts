import * as v from 'valibot';
import { MODES, type Analysis } from '../game/analysis';
import { messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { perStrategy, STRATEGIES } from '../game/strategy';
import { FormatError, quote, type Content, type Report } from './reading';
import { isRecord, parseOrRefuse } from './schema';

const FORMAT = 'werewolf-lens';
const VERSION = 1;

const finite = v.pipe(v.number(), v.finite());
const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const perStrategySchema = v.object(perStrategy(() => probability));
const strategies = v.array(v.picklist(STRATEGIES));
const nameOrNull = v.nullish(v.string(), null);

const utteranceSchema = v.object({
  id: v.string(),
  speaker: nameOrNull,
  start: v.nullish(finite, null),
  end: v.nullish(finite, null),
  text: v.string(),
  labels: v.nullish(strategies, null),
});

const gameObject = v.object({
  title: v.string(),
  players: v.array(
    v.object({ name: v.string(), startRole: nameOrNull, endRole: nameOrNull, votedFor: nameOrNull }),
  ),
  utterances: v.array(utteranceSchema),
  videoOffsets: v.optional(v.array(v.nullable(finite))),
  clock: v.optional(v.picklist(['estimated', 'time-of-day'])),
  origin: v.optional(
    v.object({
      source: v.picklist(['Youtube', 'Ego4D']),
      recordingId: v.string(),
      gameId: v.string(),
      videoName: v.optional(v.string()),
      startTime: v.optional(v.string()),
      endTime: v.optional(v.string()),
    }),
  ),
  seated: v.optional(v.boolean()),
  staged: v.optional(v.boolean()),
});

/** A game without predictions. Parsing drops the fields that it does not know. */
export const gameSchema: v.GenericSchema<unknown, Game> = gameObject;

const votes = v.array(v.object({ voter: v.string(), candidate: v.string(), probability }));

const analysisSchema: v.GenericSchema<unknown, Analysis> = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  model: v.object({
    id: v.string(),
    sha256: v.string(),
    mode: v.picklist(MODES),
    thresholds: perStrategySchema,
  }),
  games: v.array(
    v.object({
      ...gameObject.entries,
      utterances: v.array(
        v.object({ ...utteranceSchema.entries, probabilities: perStrategySchema, strategies }),
      ),
      votes: v.object({ paper: votes, full: votes }),
    }),
  ),
});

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
    refuseRepeats(
      game.utterances.map(({ id }) => id),
      'utterances have the id',
      game,
    );
    refuseRepeats(
      game.players.map(({ name }) => name),
      'players have the name',
      game,
    );
  }
  const format = 'Analysis file';
  try {
    return { format, games, saved: readAnalysis(json) };
  } catch (error) {
    report.warn(`The games are read, but not the saved predictions: ${messageOf(error)}`);
    return { format, games };
  }
}

export function writeAnalysis(analysis: Analysis): string {
  return `${JSON.stringify(analysis, null, 1)}\n`;
}
