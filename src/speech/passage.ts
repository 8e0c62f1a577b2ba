export const SAMPLE_RATE = 16_000;
/** As many players as moves can have targets among. */
export const MOST_VOICES = 20;
/** Of a passage's `levels` and `talkers`. */
export const TICKS_PER_SECOND = 10;

/** A word less likely than this is marked. */
export const DOUBTFUL_BELOW = 0.35;

/** Seconds on the recording's clock. */
export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** With its punctuation. */
  text: string;
  /** The probability of its least likely token. */
  confidence: number;
}

/** Close to that of the same speaker's other sentences. */
export interface VoicePrint {
  /** The voice encoder's, of unit length. */
  encoded: Float32Array;
  /** The mean log power in each band, which also tells where in the room somebody sits. */
  spectrum: Float32Array;
}

/** By one speaker. */
export interface Sentence extends Span {
  words: Word[];
  voice: VoicePrint;
}

/** What was heard between two pauses. Passages follow each other without a gap. */
export interface Passage extends Span {
  sentences: Sentence[];
  /** Loudness from 0 to 255, for each tick. */
  levels: Uint8Array;
  /** How many speak in each tick: 0, 1 or 2. */
  talkers: Uint8Array;
  /** The code of its language, where that is not the model's. Such a passage has no sentences. */
  foreign: string | null;
}

export const textOf = ({ words }: Pick<Sentence, 'words'>): string => words.map(({ text }) => text).join(' ');

export const overlapOf = (one: Span, other: Span): number =>
  Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start));

export const speechSeconds = ({ talkers }: Pick<Passage, 'talkers'>): number =>
  talkers.filter(Boolean).length / TICKS_PER_SECOND;
