import * as v from 'valibot';
import type { SavedGame } from '../../game/analysis';
import { asColumns, withGameColumns } from '../../game/columns';
import type { DatasetOrigin, Game, Player, Utterance } from '../../game/game';
import { inferPlayers } from '../../game/players';
import { NO_STRATEGY, type Strategy } from '../../game/strategy';
import { checkGames } from '../limits';
import { FormatError, quote } from '../reading';
import { isRecord, parseOrRefuse } from '../schema';
import { parseClock } from '../time';
import { withUniqueIds } from './draft';
import { parseLabelList, parseLabels } from './labels';

const MODERATOR = 'Moderator';
const MISSING = /^(n\/?a|nan|)$/i;

const scalar = v.nullish(v.union([v.string(), v.number()]));
const recordSchema = v.looseObject({
  Rec_Id: scalar,
  speaker: scalar,
  timestamp: scalar,
  utterance: v.union([v.string(), v.number()]),
  annotation: v.nullish(v.union([v.array(v.string()), v.string()])),
  // Written by this project, beside the dataset's own fields.
  start: v.nullish(v.number()),
  end: v.nullish(v.number()),
  labelled: v.nullish(v.boolean()),
  accepted: v.nullish(v.boolean()),
  recognised: v.nullish(v.boolean()),
});
const gameSchema = v.looseObject({
  title: v.nullish(v.string()),
  seated: v.optional(v.boolean()),
  staged: v.optional(v.boolean()),
  YT_ID: scalar,
  EG_ID: scalar,
  video_name: v.nullish(v.string()),
  Game_ID: scalar,
  Dialogue: v.array(recordSchema),
  startTime: scalar,
  endTime: scalar,
  playerNames: v.nullish(v.array(v.string())),
  startRoles: v.nullish(v.array(scalar)),
  endRoles: v.nullish(v.array(scalar)),
  votingOutcome: v.nullish(v.array(scalar)),
});
type DatasetRecord = v.InferOutput<typeof recordSchema>;
type DatasetGame = v.InferOutput<typeof gameSchema>;

function given(value: string | number | null | undefined): string | null {
  const text = String(value ?? '').trim();
  return MISSING.test(text) ? null : text;
}

/** Keys that a researcher has added. `warning` is the dataset's, and `predicted` this project's. */
function ownColumnsOf(
  json: Record<string, unknown>,
  { entries }: { entries: object },
): Pick<Game, 'columns'> {
  const added = Object.entries(json).filter(
    ([key]) => !Object.hasOwn(entries, key) && !/^(?:warning|predicted)$/.test(key),
  );
  return asColumns(
    added.flatMap(([key, value]) =>
      typeof value === 'object' || value === '' ? [] : [[key, String(value)] as const],
    ),
  );
}

export function isDatasetJson(json: unknown): boolean {
  return [json].flat().some((game) => isRecord(game) && 'Dialogue' in game);
}

/** One game or a list of them. A game that names neither itself nor its recording is called `fallbackTitle`. */
export function readDatasetGames(json: unknown, fallbackTitle = 'Game'): Game[] {
  const games = Array.isArray(json)
    ? parseOrRefuse(v.array(gameSchema), json)
    : [parseOrRefuse(gameSchema, json)];
  const read = games.map((game, index): Game => {
    const origin = originOf(game);
    const recording = game.video_name?.replace(/\s+/g, ' ') ?? origin?.recordingId ?? fallbackTitle;
    const gameId = given(game.Game_ID) ?? (games.length > 1 ? `Game${index + 1}` : null);
    const title = game.title ?? (gameId ? `${recording}, ${gameId}` : recording);
    const utterances = withUniqueIds(game.Dialogue.map((record, place) => utteranceOf(record, place, title)));
    const players = game.playerNames ? playersOf(game, game.playerNames) : inferPlayers(utterances);
    const { seated, staged } = game;
    return withGameColumns({
      title,
      players,
      utterances,
      ...(origin && { origin }),
      ...(seated !== undefined && { seated }),
      ...(staged !== undefined && { staged }),
      ...ownColumnsOf(game, gameSchema),
    });
  });
  checkGames(read);
  return read;
}

function originOf(game: DatasetGame): DatasetOrigin | null {
  const recordingId = given(game.YT_ID) ?? given(game.EG_ID);
  if (recordingId === null) return null;
  const [startTime, endTime] = [given(game.startTime), given(game.endTime)];
  return {
    source: given(game.YT_ID) === null ? 'Ego4D' : 'Youtube',
    recordingId,
    gameId: given(game.Game_ID) ?? '',
    ...(game.video_name && { videoName: game.video_name }),
    ...(startTime && { startTime }),
    ...(endTime && { endTime }),
  };
}

function utteranceOf(
  record: DatasetRecord,
  place: number,
  title: string,
): Omit<Utterance, 'id'> & { id: string | null } {
  const refuse = (cause: string): never => {
    throw new FormatError(`In ${quote(title)}, utterance ${place + 1} ${cause}.`);
  };
  const { annotation, labelled } = record;
  const parsed = typeof annotation === 'string' ? parseLabelList(annotation) : parseLabels(annotation ?? []);
  if (parsed.unknown[0])
    refuse(`has the label ${quote(parsed.unknown[0])}, which is not one of the six strategies`);
  const stamp = given(record.timestamp);
  const stamped = stamp === null ? null : /^\d{1,9}(\.\d+)?$/.test(stamp) ? Number(stamp) : parseClock(stamp);
  if (stamp !== null && stamped === null)
    refuse(`has the timestamp ${quote(stamp)}, which is not a time such as 01:04`);
  // The timestamp wins when somebody has changed it since the exact start was written.
  const exact = record.start != null && stamped === wholeSeconds(record.start) ? record.start : null;
  const unlabelled = annotation == null || (labelled === false && annotation.length === 0);
  return {
    id: given(record.Rec_Id),
    speaker: String(record.speaker ?? '').trim() || null,
    start: exact ?? stamped,
    end: record.end ?? null,
    text: String(record.utterance).trim(),
    labels: unlabelled ? null : parsed.labels,
    ...(record.accepted && !unlabelled && { accepted: true }),
    ...(record.recognised && { recognised: true }),
    ...ownColumnsOf(record, recordSchema),
  };
}

function playersOf({ startRoles, endRoles, votingOutcome }: DatasetGame, names: string[]): Player[] {
  const firstPlaces = new Map(names.map((name, index) => [name, index] as const).reverse());
  return names.flatMap((name, index) => {
    const startRole = given(startRoles?.[index]);
    if (startRole?.toLowerCase() === MODERATOR.toLowerCase()) return [];
    if (firstPlaces.get(name) !== index) throw new FormatError(`playerNames has ${quote(name)} twice.`);
    const vote = given(votingOutcome?.[index]);
    const votedFor = vote === null ? null : (names[Number(vote)] ?? (firstPlaces.has(vote) ? vote : null));
    return [{ name, startRole, endRole: given(endRoles?.[index]), votedFor }];
  });
}

function wholeSeconds(start: number): number {
  return Math.max(0, Math.floor(start));
}

function timestampOf(start: number | null): string {
  if (start === null) return '';
  const whole = wholeSeconds(start);
  return [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

function annotationOf(labels: Strategy[]): string[] {
  return labels.length > 0 ? labels : [NO_STRATEGY];
}

/** `annotation` is what a person gave or `accepted`, so that nobody trains a model on its own output by accident. */
export function writeDatasetJson(games: readonly SavedGame[]): string {
  const written = games.map(({ title, origin, players, utterances, seated, staged }, index) => {
    const names = players.map(({ name }) => name);
    const moderators = new Set(
      players.flatMap(({ votedFor }) => (!votedFor || names.includes(votedFor) ? [] : [votedFor])),
    );
    const everyone = [...players, ...[...moderators].map(moderatorNamed)];
    const playerNames = everyone.map(({ name }) => name);
    return {
      title,
      seated,
      staged,
      [origin?.source === 'Ego4D' ? 'EG_ID' : 'YT_ID']: origin?.recordingId ?? '',
      video_name: origin ? origin.videoName : title,
      Game_ID: origin?.gameId ?? `Game${index + 1}`,
      Dialogue: utterances.map(
        ({ id, speaker, start, end, text, labels, accepted, recognised, strategies }) => ({
          Rec_Id: /^(0|[1-9]\d{0,8})$/.test(id) ? Number(id) : id,
          speaker: speaker ?? '',
          timestamp: timestampOf(start),
          utterance: text,
          annotation: labels ? annotationOf(labels) : [],
          labelled: labels !== null,
          accepted,
          recognised,
          predicted: strategies && annotationOf(strategies),
          start,
          end,
        }),
      ),
      startTime: origin?.startTime,
      endTime: origin?.endTime,
      playerNames,
      votingOutcome: everyone.map(({ votedFor }) => (votedFor ? playerNames.indexOf(votedFor) : 'NA')),
      startRoles: everyone.map(({ startRole }) => startRole ?? 'NA'),
      endRoles: everyone.map(({ endRole }) => endRole ?? 'NA'),
    };
  });
  return `${JSON.stringify(written, null, 1)}\n`;
}

function moderatorNamed(name: string): Player {
  return { name, startRole: MODERATOR, endRole: MODERATOR, votedFor: null };
}
