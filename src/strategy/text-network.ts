import { STRATEGIES } from '../game/strategy';
import type { Backend } from '../runtime/backend';
import type { Sessions } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import { MASKED, packRows, roundUp, type RowShape } from './packing';
import type { TextManifest } from './text-manifest';

export type TextSessions = Sessions<'encoder' | 'context'>;

export interface Encoded {
  embedding: Float32Array;
  probabilities: Float32Array;
}

/** Slot 0 is an utterance, and slot n the nth before it. Early in a game there are fewer slots. */
export type ContextWindow = { embedding: Float32Array; speaker: string | null }[];

const ROW_SHAPES: Record<Backend, RowShape> = {
  wasm: { rowTokens: 96, tokenStep: 1, slotStep: 1 },
  webgpu: { rowTokens: 512, tokenStep: 64, slotStep: 32 },
};
const [SAME_SPEAKER, OTHER_SPEAKER, UNKNOWN_SPEAKER, RELATIONS] = [0, 1, 2, 3];

function speakerRelation(current: string | null, earlier: string | null): number {
  if (current === null || earlier === null) return UNKNOWN_SPEAKER;
  return current === earlier ? SAME_SPEAKER : OTHER_SPEAKER;
}

function rowOf(
  outputs: Record<string, { data: unknown }>,
  name: string,
  index: number,
  width: number,
): Float32Array {
  const values = outputs[name]?.data;
  if (!(values instanceof Float32Array)) throw new ModelError(`The model has no fp32 output named ${name}.`);
  const row = values.slice(index * width, (index + 1) * width);
  if (row.length < width || !row.every(Number.isFinite))
    throw new ModelError(`The model's ${name} are not numbers.`);
  return row;
}

/** The embedding and Base probabilities of each sequence of token ids. */
export async function encodeSequences(
  { ort, graphs, backend }: TextSessions,
  { embeddingSize }: TextManifest,
  sequences: readonly number[][],
): Promise<Encoded[]> {
  const encoded = new Array<Encoded>(sequences.length);
  for (const row of packRows(sequences, ROW_SHAPES[backend])) {
    const outputs = await graphs.encoder.run({
      token_ids: new ort.Tensor(row.tokenIds, [1, row.tokens]),
      positions: new ort.Tensor(row.positions, [1, row.tokens]),
      attention_bias: new ort.Tensor(row.attentionBias, [1, 1, row.tokens, row.tokens]),
      pooling: new ort.Tensor(row.pooling, [1, row.slots, row.tokens]),
    });
    row.members.forEach((member, slot) => {
      encoded[member] = {
        embedding: rowOf(outputs, 'embeddings', slot, embeddingSize),
        probabilities: rowOf(outputs, 'probabilities', slot, STRATEGIES.length),
      };
    });
  }
  return encoded;
}

/** The +C probabilities of each window's own utterance. */
export async function readContext(
  { ort, graphs, backend }: TextSessions,
  { embeddingSize, contextLength }: TextManifest,
  windows: readonly ContextWindow[],
): Promise<Float32Array[]> {
  if (windows.length === 0) return [];
  const [rows, slots] = [roundUp(windows.length, ROW_SHAPES[backend].slotStep), contextLength + 1];
  const embeddings = new Float32Array(rows * slots * embeddingSize);
  const marks = new Int32Array(rows * slots);
  const bias = new Float32Array(rows * slots).fill(MASKED);
  windows.forEach((window, row) =>
    window.forEach(({ embedding, speaker }, slot) => {
      embeddings.set(embedding, (row * slots + slot) * embeddingSize);
      marks[row * slots + slot] = slot * RELATIONS + speakerRelation(window[0]?.speaker ?? null, speaker);
      bias[row * slots + slot] = 0;
    }),
  );
  const outputs = await graphs.context.run({
    window: new ort.Tensor(embeddings, [rows, slots, embeddingSize]),
    marks: new ort.Tensor(marks, [rows, slots]),
    window_bias: new ort.Tensor(bias, [rows, 1, 1, slots]),
  });
  return windows.map((_, row) => rowOf(outputs, 'probabilities', row, STRATEGIES.length));
}
