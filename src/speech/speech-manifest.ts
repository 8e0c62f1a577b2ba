import * as v from 'valibot';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.gtValue(0));

export const speechManifestSchema = v.object({
  kind: v.literal('speech'),
  ...manifestEntries,
  /** "Prepare for offline" stores it only when asked to. */
  optional: v.optional(v.boolean()),
  /** What it transcribes. Speech in another language is refused. */
  language: v.string(),
  /** Seconds of work for a second of sound, in wasm on two cores. */
  pace: positive,
  /** Loaded in this order: the room that one needs only while it loads then serves the next. */
  files: v.object({
    vocabulary: modelFileSchema,
    decoder: modelFileSchema,
    encoder: modelFileSchema,
    tokenizer: modelFileSchema,
    segmenter: modelFileSchema,
    voices: modelFileSchema,
  }),
  whisper: v.object({
    windowSeconds: positive,
    framesPerSecond: positive,
    layers: count,
    width: count,
    mostTokens: count,
    /** The tokens of text are those below `end`. */
    tokens: v.object({
      start: count,
      end: count,
      previous: count,
      transcribe: count,
      noSpeech: count,
      noTimestamps: count,
      firstTime: count,
      languages: v.record(v.string(), count),
      suppressed: v.array(count),
    }),
  }),
  /** Each of its `classes` lists who speaks, among the few speakers that it tells apart within a chunk. */
  segmenter: v.object({ chunkSeconds: positive, classes: v.array(v.array(count)) }),
  /** The length and loudness of the clips that the voice encoder learnt from. */
  voices: v.object({ clipSeconds: positive, decibels: v.number() }),
  knownAnswer: v.object({ values: v.pipe(v.array(v.number()), v.nonEmpty()), tolerance: positive }),
});

export type SpeechManifest = v.InferOutput<typeof speechManifestSchema>;
export type WhisperFacts = SpeechManifest['whisper'];
