// A head reads the words too, so not every label that it changes is the picture's doing.
import { perStrategy, type PerStrategy, type Strategy } from '../game/strategy';
import type { TextOutput } from '../strategy/text-output';
import type { Crops } from '../video/features';
import { applyHead, headInput, rowOf, type Head, type VideoMode } from './head';
import { dot } from './vectors';

const MOST_PICTURES = 12;
/** The share of the game's pictures with which the head must answer otherwise. */
const LEAST_SHARE = 0.25;

/** The head as it is for one picture, whose part moves into the biases. It then takes the text's embedding alone. */
function withPicture(head: Head, embeddingSize: number, picture: Crops): Head {
  const pictureAlone = headInput(new Float32Array(embeddingSize), picture);
  const layers = perStrategy((strategy) => {
    const layer = head.layers[strategy];
    if (!layer) return null;
    const fuse = new Float32Array(layer.fuseBias.length * embeddingSize);
    const fuseBias = layer.fuseBias.map((bias, unit) => {
      fuse.set(rowOf(layer, unit).subarray(0, embeddingSize), unit * embeddingSize);
      return bias + dot(rowOf(layer, unit), pictureAlone);
    });
    return { ...layer, fuse, fuseBias };
  });
  return { ...head, layers };
}

/** Tries a line's words with pictures from all over its game. */
export class Attribution {
  readonly #heads: Head[];

  constructor(head: Head, embeddingSize: number, pictures: readonly Crops[]) {
    const step = Math.ceil(pictures.length / MOST_PICTURES);
    const tried = pictures.filter((_, place) => place % step === 0);
    this.#heads = tried.map((picture) => withPicture(head, embeddingSize, picture));
  }

  /** Those of the `differing` strategies that the line has, or lacks, only because of its own picture. */
  owedToPicture(
    differing: readonly Strategy[],
    line: { output: Pick<TextOutput, 'base' | 'context' | 'embedding'>; strategies: readonly Strategy[] },
    { mode, thresholds }: { mode: VideoMode; thresholds: PerStrategy<number> },
  ): Strategy[] {
    if (differing.length === 0) return [];
    const answers = this.#heads.map((head) => applyHead(head, line.output, line.output.embedding)[mode]);
    return differing.filter((strategy) => {
      const has = line.strategies.includes(strategy);
      const otherwise = answers.filter((answer) => has !== answer[strategy] >= thresholds[strategy]);
      return otherwise.length >= LEAST_SHARE * answers.length;
    });
  }
}
