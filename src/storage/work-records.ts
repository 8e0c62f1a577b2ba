import * as v from 'valibot';
import type { Game } from '../game/game';
import { STRATEGIES } from '../game/strategy';

export const WORK_VERSION = 1;

const text = v.nullable(v.string());
const seconds = v.nullable(v.pipe(v.number(), v.finite()));

const GAME = v.object({
  title: v.string(),
  players: v.array(v.object({ name: v.string(), startRole: text, endRole: text, votedFor: text })),
  utterances: v.pipe(
    v.array(
      v.object({
        id: v.string(),
        speaker: text,
        start: seconds,
        end: seconds,
        text: v.string(),
        labels: v.nullable(v.array(v.picklist(STRATEGIES))),
      }),
    ),
    v.check((utterances) => new Set(utterances.map(({ id }) => id)).size === utterances.length),
  ),
  videoOffsets: v.optional(v.array(seconds)),
});

const DETAILS = v.object({
  key: v.string(),
  fileName: text,
  videoName: text,
  /** Of the game as its file gave it, to recognise the same file when it is dropped again. */
  fingerprint: v.string(),
  corrected: v.boolean(),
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

const DRAFT = v.object({ details: DETAILS, replaces: v.array(v.string()), game: GAME });

export type WorkDetails = v.InferOutput<typeof DETAILS>;
/** Stored beside each game, so that a list of games need not read them. */
export type WorkSummary = v.InferOutput<typeof SUMMARY>;

/** A game on its way to storage. */
export interface WorkDraft {
  details: WorkDetails;
  /** The stored revisions that it descends from, and so may overwrite. */
  replaces: string[];
  game: Game;
}

/** A record that is left as it is, until the user deletes it. */
export interface UnreadableWork {
  key: string;
  title: string;
  problem: string;
}

// Checked but not rebuilt, so that optional fields come back as they were stored.
export const isGame = (value: unknown): value is Game => v.is(GAME, value);
export const isSummary = (value: unknown): value is WorkSummary => v.is(SUMMARY, value);
export const isDraft = (value: unknown): value is WorkDraft => v.is(DRAFT, value);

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

export function unreadable(key: string, summary: unknown): UnreadableWork {
  const { title, version } = Object(summary) as Record<string, unknown>;
  return {
    key,
    title: typeof title === 'string' ? title : 'A game without a title',
    problem:
      typeof version === 'number' && version > WORK_VERSION
        ? `it was stored by a newer Werewolf Lens, as version ${version}, and this one reads version ${WORK_VERSION}`
        : 'its record is damaged',
  };
}

export function randomToken(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
