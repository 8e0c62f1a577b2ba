import type { Strategy } from './strategy';

export interface Player {
  name: string;
  startRole: string | null;
  endRole: string | null;
  /** A player's name. */
  votedFor: string | null;
}

export interface Utterance {
  /** Unique in its game. It survives edits, so that two labellings can be compared. */
  id: string;
  speaker: string | null;
  /** Seconds on the transcript's own clock, as the file gives them. */
  start: number | null;
  end: number | null;
  text: string;
  /** A person's labels: empty for No Strategy, null when nobody has labelled it. */
  labels: Strategy[] | null;
}

/** Where a game sits in the public dataset. */
export interface DatasetOrigin {
  source: 'Youtube' | 'Ego4D';
  /** `YT_ID` or `EG_ID`. */
  recordingId: string;
  gameId: string;
  videoName?: string;
  startTime?: string;
  endTime?: string;
}

/** Games are never changed in place: an edit makes a new one. */
export interface Game {
  title: string;
  /** Those who vote and can be voted for. Other speakers, such as a narrator, are left out. */
  players: Player[];
  /** In the order they were said. */
  utterances: Utterance[];
  /** Seconds to add to each part's clock to reach the video's; null for no video. See `layOutClock`. */
  videoOffsets?: (number | null)[];
  /** `estimated`: the file stamps only some lines. `time-of-day`: counted from the first line. */
  clock?: 'estimated' | 'time-of-day';
  origin?: DatasetOrigin;
  /** The players are listed as they sit, each with the next on their left. Unset: only in YouTube dataset games. */
  seated?: boolean;
  /** Written and acted, not recorded. */
  staged?: boolean;
}

/** Everyone who speaks, in order of first appearance. */
export function speakersOf(utterances: readonly Utterance[]): string[] {
  return [...new Set(utterances.flatMap(({ speaker }) => (speaker === null ? [] : [speaker])))];
}

export function newPlayer(name: string): Player {
  return { name, startRole: null, endRole: null, votedFor: null };
}
