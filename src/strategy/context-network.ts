import { STRATEGIES } from '../game/strategy';
import { speakerRelation, SPEAKER_RELATIONS } from '../moves/speaker-relation';
import type { Sessions } from '../runtime/engine';
import { valuesOf } from '../runtime/output-values';
import { MASKED, roundUp, ROW_SHAPES } from '../runtime/packing';
import type { TextManifest } from './text-manifest';

/** Slot 0 is an utterance, and slot n the nth before it. Early in a game there are fewer slots. */
export type ContextWindow = { embedding: Float32Array; speaker: string | null }[];

/** The +C probabilities of each window's own utterance. */
export async function readContext(
  { ort, graphs, backend }: Sessions<'context'>,
  { embeddingSize, contextLength, inputs, outputs }: TextManifest,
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
      marks[row * slots + slot] =
        slot * SPEAKER_RELATIONS + speakerRelation(window[0]?.speaker ?? null, speaker);
      bias[row * slots + slot] = 0;
    }),
  );
  const [windowName, marksName, biasName] = inputs.context;
  const results = await graphs.context.run({
    [windowName]: new ort.Tensor(embeddings, [rows, slots, embeddingSize]),
    [marksName]: new ort.Tensor(marks, [rows, slots]),
    [biasName]: new ort.Tensor(bias, [rows, 1, 1, slots]),
  });
  return windows.map((_, row) =>
    valuesOf(results, outputs.context[0], row * STRATEGIES.length, STRATEGIES.length),
  );
}
