import { speakersOf, type Game } from './game';
import { whole } from './wording';

/** In seconds, either side of zero, for times and offsets. A million hours has room for Unix times. */
export const LONGEST_TIME = 3_600_000_000;
/** Of players, their former names and other speakers together. The page lists them many times over. */
export const MOST_NAMES = 2_000;
/** In characters, of a title, a name or a role. Charts measure them, and names become patterns. */
export const LONGEST_NAME = 1_000;

/** Of a person's, in one utterance. Each is a row of lists in the editor. */
export const MOST_MOVES = 50;

/** `what` begins the phrase, as in "the offset". Null for a time within the limit. */
export function whyTimePastLimit(what: string, seconds: number | null): string | null {
  if (Math.abs(seconds ?? 0) <= LONGEST_TIME) return null;
  return `${what} is ${seconds} seconds, past the limit of a million hours`;
}

function whyTimesPastLimit({ utterances, videoOffsets = [] }: Game): string | null {
  let why: string | null = null;
  for (const offset of videoOffsets) why ??= whyTimePastLimit('a video offset', offset);
  for (const [index, { start, end }] of utterances.entries()) {
    why ??= whyTimePastLimit(`the start of utterance ${index + 1}`, start);
    why ??= whyTimePastLimit(`the end of utterance ${index + 1}`, end);
  }
  return why;
}

function whyNamesPastLimits({ title, players, utterances }: Game): string | null {
  const ofPlayers = players.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const names = new Set([...ofPlayers, ...speakersOf(utterances)]);
  if (names.size > MOST_NAMES) {
    return `${whole(names.size)} people are named, past the limit of ${whole(MOST_NAMES)}`;
  }
  const outcomes = players.flatMap(({ startRole, endRole, votedFor }) => [startRole, endRole, votedFor]);
  const long = [title, ...names, ...outcomes].find((text) => text && text.length > LONGEST_NAME);
  if (!long) return null;
  return `the name “${long.slice(0, 20)}…” has ${whole(long.length)} characters, past the limit of ${whole(LONGEST_NAME)}`;
}

function whyMovesPastLimit({ utterances }: Game): string | null {
  const counts = utterances.map(({ givenMoves = [] }) =>
    givenMoves.reduce((sum, { kind, players }) => sum + (kind === 'swap' ? 1 : players.length || 1), 0),
  );
  const index = counts.findIndex((count) => count > MOST_MOVES);
  if (index < 0) return null;
  return `utterance ${index + 1} has ${whole(counts[index] ?? 0)} moves, past the limit of ${MOST_MOVES}`;
}

/** Why this game would hang the page, as a phrase to follow a colon; null if it would not. */
export function whyPastLimits(game: Game): string | null {
  return whyTimesPastLimit(game) ?? whyNamesPastLimits(game) ?? whyMovesPastLimit(game);
}
