import type { ReadMoves } from '../game/analysis';
import type { PerStrategy } from '../game/strategy';

/** All that the text model is told about an utterance. */
export interface Line {
  speaker: string | null;
  text: string;
}

/** What labels and votes are made of. A link or a file can carry it. */
export interface TextAnswer {
  base: PerStrategy<number>;
  context: PerStrategy<number>;
  /** What the line does, and to whom. Unset without a move model. */
  said?: Required<ReadMoves>;
}

/** All that it answers. */
export interface TextOutput extends TextAnswer {
  /** Of the utterance alone; what a fusion head reads. */
  embedding: Float32Array;
}
