import type { ReadMoves } from '../game/analysis';
import type { PerStrategy } from '../game/strategy';

/** All that the text model is told about an utterance. */
export interface Line {
  speaker: string | null;
  text: string;
}

/** All that it answers. */
export interface TextOutput {
  base: PerStrategy<number>;
  context: PerStrategy<number>;
  /** Of the utterance alone; what a fusion head reads. */
  embedding: Float32Array;
  /** What the line does, and to whom. Unset without a move model. */
  said?: Required<ReadMoves>;
}
