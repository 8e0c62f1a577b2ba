import * as v from 'valibot';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const positive = v.pipe(v.number(), v.gtValue(0));
const size = count(1024);
const frames = count(256);

const profile = v.union(
  [v.object({ size, frames }), v.object({ size, framesPerSecond: v.pipe(positive, v.maxValue(60)) })],
  'needs "size", and "frames" or "framesPerSecond"',
);
export type Profile = v.InferOutput<typeof profile>;

export const videoManifestSchema = v.pipe(
  v.object({
    kind: v.literal('video', 'this is not a video encoder'),
    ...manifestEntries,
    files: v.object({ encoder: modelFileSchema }),
    input: v.object({
      name: v.string(),
      /** Batch, colour, height, width and, for a clip encoder, time. */
      layout: v.picklist(['NCHW', 'NHWC', 'NCTHW', 'NTCHW', 'NTHWC']),
      /** Of red, green and blue, each from 0 to 1. */
      mean: v.pipe(v.array(v.number()), v.length(3)),
      std: v.pipe(v.array(positive), v.length(3)),
      /** Crops in one run. */
      batchSize: v.picklist([1, 3]),
    }),
    /** A crop's features are the first `size` numbers of its row: all of them, or a class token. */
    output: v.object({ name: v.string(), size: count(65_536) }),
    profiles: v.object({ fast: profile, paper: profile }),
    knownAnswer: v.object({
      size,
      frames,
      output: v.pipe(v.array(v.number()), v.nonEmpty()),
      tolerance: positive,
    }),
  }),
  v.forward(
    v.check(
      ({ input, profiles }) =>
        !input.layout.includes('T') || Object.values(profiles).every((each) => 'frames' in each),
      'a clip encoder needs "frames" in each',
    ),
    ['profiles'],
  ),
);

export type VideoManifest = v.InferOutput<typeof videoManifestSchema>;
