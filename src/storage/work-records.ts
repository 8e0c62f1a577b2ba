import * as v from 'valibot';
import { carriedResultsSchema, type Carried } from '../game/carried-results';
import type { Game } from '../game/game';
import { gameSchema, playerSchema, utteranceSchema } from '../game/game-schema';
import { whyPastLimits } from '../game/limits';
import { recordingNoteSchema } from '../game/recording';
import { choicesSchema } from './saved-view';

export const WORK_VERSION = 1;

const text = v.nullable(v.string());

// A record is used as it is, so it must spell out the nulls that a file may leave out.
const GAME = v.object({
  // An odd value in one of these is no reason to withhold a person's work.
  ...v.omit(gameSchema, ['clock', 'origin', 'seated', 'staged']).entries,
  players: v.array(v.required(playerSchema, ['startRole', 'endRole', 'votedFor'])),
  utterances: v.pipe(
    v.array(v.required(utteranceSchema, ['speaker', 'start', 'end', 'labels'])),
    v.check((utterances) => new Set(utterances.map(({ id }) => id)).size === utterances.length),
  ),
});

const DETAILS = v.object({
  key: v.string(),
  fileName: text,
  /** The hosted file that it came from. */
  address: v.nullish(v.string()),
  videoName: text,
  /** Work of the first release has only `videoName`. */
  recording: v.nullish(recordingNoteSchema),
  /** Of the game as its file gave it, to recognise the same file when it is dropped again. */
  fingerprint: v.string(),
  corrected: v.boolean(),
  /** It came with another person's corrections. */
  received: v.optional(v.boolean()),
  /** The mode and thresholds that it came with. */
  choices: v.nullish(choicesSchema),
  /** Restored at the next visit. */
  open: v.boolean(),
  /** Sorts games in the order they were opened. */
  order: v.number(),
});

const SUMMARY = v.object({
  ...DETAILS.entries,
  version: v.literal(WORK_VERSION),
  /** Drawn anew whenever the game changes. */
  revision: v.string(),
  savedAt: v.number(),
  title: v.string(),
  utterances: v.number(),
  labelled: v.number(),
});

const DRAFT = v.object({
  details: DETAILS,
  replaces: v.array(v.string()),
  game: GAME,
  unedited: v.optional(GAME),
});

export type WorkDetails = v.InferOutput<typeof DETAILS>;
/** Stored beside each game, so that a list of games need not read them. */
export type WorkSummary = v.InferOutput<typeof SUMMARY>;

/** A game on its way to storage. */
export interface WorkDraft {
  details: WorkDetails;
  /** The stored revisions that it descends from, and so may overwrite. */
  replaces: string[];
  game: Game;
  /** The game without a person's corrections, if it has any. */
  unedited?: Game;
}

/** A record that is left as it is, until the user deletes it. */
export interface UnreadableWork {
  key: string;
  title: string;
  problem: string;
}

// Checked but not rebuilt, so that optional fields come back as they were stored.
const isWellFormed = (value: unknown): value is Game => v.is(GAME, value);
export const isGame = (value: unknown): value is Game => isWellFormed(value) && !whyPastLimits(value);
export const isSummary = (value: unknown): value is WorkSummary => v.is(SUMMARY, value);
export const isDraft = (value: unknown): value is WorkDraft => v.is(DRAFT, value) && isGame(value.game);

export function isCarried(value: unknown): value is Carried {
  const { results, game } = Object(value) as Record<string, unknown>;
  return (
    v.is(carriedResultsSchema, results) && isGame(game) && results.lines.length === game.utterances.length
  );
}

export function summarise({ details, game }: WorkDraft, revision: string): WorkSummary {
  return {
    ...details,
    version: WORK_VERSION,
    revision,
    savedAt: Date.now(),
    title: game.title,
    utterances: game.utterances.length,
    labelled: game.utterances.filter(({ labels }) => labels !== null).length,
  };
}

export function unreadable(key: string, summary: unknown, game?: unknown): UnreadableWork {
  const { title, version } = Object(summary) as Record<string, unknown>;
  return {
    key,
    title: typeof title === 'string' ? title : 'A game without a title',
    problem:
      typeof version === 'number' && version > WORK_VERSION
        ? `it was stored by a newer Werewolf Lens, as version ${version}, and this one reads version ${WORK_VERSION}`
        : (isWellFormed(game) && whyPastLimits(game)) || 'its record is damaged',
  };
}

export function randomToken(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
