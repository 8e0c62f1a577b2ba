import * as v from 'valibot';
import type { Mode, ModelRecord } from '../game/analysis';
import { perStrategy, STRATEGIES } from '../game/strategy';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const count = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));
const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const thresholds = v.object(perStrategy(() => probability));
const sixProbabilities = v.pipe(v.array(probability), v.length(STRATEGIES.length));
const score = v.object({ avgF1: v.number(), jointAccuracy: v.number() });

export const textManifestSchema = v.object({
  kind: v.literal('text', 'this is not a text model'),
  ...manifestEntries,
  files: v.object({
    encoder: modelFileSchema,
    context: modelFileSchema,
    tokenizer: modelFileSchema,
    tokenizerConfig: modelFileSchema,
  }),
  labels: v.pipe(
    v.array(v.string()),
    v.check((labels) => labels.join() === STRATEGIES.join(), `must be ${STRATEGIES.join(', ')}`),
  ),
  /** For +C, the default mode. */
  thresholds,
  baseThresholds: thresholds,
  contextLength: count(0),
  maxTokens: count(8),
  embeddingSize: count(1),
  baseModel: v.object({ name: v.string(), licence: v.string() }),
  /** Dataset splits, such as `Youtube/train`. */
  trainingData: v.array(v.string()),
  /** By split, then by mode. */
  scores: v.record(v.string(), v.object({ base: score, context: score })),
  /** A short dialogue, and the answer for its last line. */
  knownAnswer: v.object({
    lines: v.pipe(v.array(v.object({ speaker: v.nullable(v.string()), text: v.string() })), v.nonEmpty()),
    base: sixProbabilities,
    context: sixProbabilities,
  }),
});

export type TextManifest = v.InferOutput<typeof textManifestSchema>;

export function modelRecord(manifest: TextManifest, mode: Mode): ModelRecord {
  return {
    id: manifest.id,
    sha256: manifest.files.encoder.sha256,
    mode,
    thresholds: mode === 'base' ? manifest.baseThresholds : manifest.thresholds,
  };
}
