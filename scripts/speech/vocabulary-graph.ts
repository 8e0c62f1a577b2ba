import { range } from 'd3';
import type { WeightReader } from './safetensors';
import { HEAD_WIDTH, WhisperLayers } from './whisper-layers';

/** The log probability of a token that is left out. */
export const NEVER = -100;
/** A token's bytes as the tokenizer spells them: ASCII, spaces (Ġ), accented Latin letters (after Ã), or any one byte. */
const LATIN = /^(?:[!-~Ġ]|Ã.)*$|^.$/u;

/**
 * Tokens to the decoder's input, and its output to the next token. As part of the decoder, loading it takes far more
 * memory. Other scripts' tokens are left out, since the page writes only English; all keep their numbers.
 */
export function vocabularyGraph(read: WeightReader, spellings: Record<string, number>): Uint8Array {
  const {
    shape: [size = 0, width = 0],
    values,
  } = read('model.decoder.embed_tokens.weight');
  const foreign = new Set(
    Object.entries(spellings).flatMap(([spelling, token]) => (LATIN.test(spelling) ? [] : [token])),
  );
  const kept = range(size).filter((token) => !foreign.has(token));
  const rows = new Float32Array(kept.length * width);
  const rowOf = new Array<number>(size).fill(-1);
  for (const [row, token] of kept.entries()) {
    rows.set(values.subarray(token * width, (token + 1) * width), row * width);
    rowOf[token] = row;
  }

  const graph = new WhisperLayers(
    () => ({ shape: [kept.length, width], values: rows }),
    width / HEAD_WIDTH,
    true,
  );
  const [table, places] = [graph.quantised('table'), graph.integers(rowOf, 'rows')];
  const next = graph.node('LogSoftmax', [graph.timesHeld('hidden', table)]);
  // Row -1 is the one that is added here.
  const padded = graph.node('Pad', [next, graph.integers([0, 0, 0, 1]), graph.scalar(NEVER)]);
  return graph.encode(
    { tokens: ['int32', 'tokens'], hidden: ['float32', 'rows', width] },
    {
      embedded: graph.lookUp(table, graph.node('Gather', [places, 'tokens'])),
      next: graph.node('Gather', [padded, places], { axis: 1 }),
    },
  );
}
