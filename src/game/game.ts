import type { InferOutput } from 'valibot';
import type {
  gameSchema,
  hearingSchema,
  markSchema,
  originSchema,
  playerSchema,
  utteranceSchema,
} from './game-schema';

export type Player = InferOutput<typeof playerSchema>;
export type Mark = InferOutput<typeof markSchema>;
export type Utterance = InferOutput<typeof utteranceSchema>;
/** Where a game sits in the public dataset. */
export type DatasetOrigin = InferOutput<typeof originSchema>;
export type Hearing = InferOutput<typeof hearingSchema>;
/** Games are never changed in place: an edit makes a new one. */
export type Game = InferOutput<typeof gameSchema>;

/** Everyone who speaks, in order of first appearance. */
export function speakersOf(utterances: readonly Utterance[]): string[] {
  return [...new Set(utterances.flatMap(({ speaker }) => (speaker === null ? [] : [speaker])))];
}

export function newPlayer(name: string): Player {
  return { name, startRole: null, endRole: null, votedFor: null };
}

export function areOfOneEvening({ evening: one }: Game, { evening: other }: Game): boolean {
  return one !== undefined && one.title === other?.title && one.key === other.key;
}
