import * as v from 'valibot';
import type { Mode, ModelRecord } from '../game/analysis';
import { probabilitiesSchema, probabilitySchema } from '../game/analysis-schema';
import { STRATEGIES } from '../game/strategy';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const count = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));
const sixProbabilities = v.pipe(v.array(probabilitySchema), v.length(STRATEGIES.length));
const score = v.object({ avgF1: v.number(), jointAccuracy: v.number() });
const name = v.string();

// The defaults are those of the folders that were exported before a manifest stated them.
export const textManifestSchema = v.object({
  kind: v.literal('text', 'this is not a text model'),
  ...manifestEntries,
  files: v.object({
    encoder: modelFileSchema,
    context: modelFileSchema,
    tokenizer: modelFileSchema,
    tokenizerConfig: modelFileSchema,
  }),
  /** Each graph's tensor names, in the order of their defaults. */
  inputs: v.optional(
    v.object({ encoder: v.tuple([name, name, name, name]), context: v.tuple([name, name, name]) }),
    {
      encoder: ['token_ids', 'positions', 'attention_bias', 'pooling'],
      context: ['window', 'marks', 'window_bias'],
    },
  ),
  outputs: v.optional(v.object({ encoder: v.tuple([name, name]), context: v.tuple([name]) }), {
    encoder: ['embeddings', 'probabilities'],
    context: ['probabilities'],
  }),
  /** A BCP 47 tag. */
  language: v.optional(v.string(), 'en'),
  labels: v.pipe(
    v.array(v.string()),
    v.check((labels) => labels.join() === STRATEGIES.join(), `must be ${STRATEGIES.join(', ')}`),
  ),
  /** For +C, the default mode. */
  thresholds: probabilitiesSchema,
  baseThresholds: probabilitiesSchema,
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
    tolerance: v.optional(v.pipe(v.number(), v.gtValue(0)), 0.01),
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
