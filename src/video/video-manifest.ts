import * as v from 'valibot';
import { manifestEntries, modelFileSchema } from '../runtime/manifest';

const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const positive = v.pipe(v.number(), v.gtValue(0));
const size = count(1024);
const frames = count(256);

const framesPerSecond = v.pipe(positive, v.maxValue(60));

const wholeFrames = v.object({ size, framesPerSecond, wholeFrame: v.literal(true) });
const profile = v.union(
  [v.object({ size, frames }), v.object({ size, framesPerSecond })],
  'needs "size", and "frames" or "framesPerSecond"',
);
export type Profile = v.InferOutput<typeof profile | typeof wholeFrames>;

export const videoManifestSchema = v.pipe(
  v.object({
    kind: v.literal('video', 'this is not a video encoder'),
    ...manifestEntries,
    /** `tap` is added to the end of the encoder's file, and gives it one more output: its features before pooling. */
    files: v.object({ encoder: modelFileSchema, tap: v.optional(modelFileSchema) }),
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
    /** `size` is a crop's side in pixels. `frames` are spread over a window; only frame encoders can share a grid. */
    profiles: v.object({ whole: v.optional(wholeFrames), fast: profile, paper: profile }),
    /** The input's bytes are (7x + 13y + xy + 29t + 85c) mod 256. */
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
  v.forward(
    v.check(
      ({ files, input, profiles }) => !profiles.whole || (files.tap !== undefined && input.layout === 'NCHW'),
      '"whole" needs the layout NCHW, and the file "tap"',
    ),
    ['profiles'],
  ),
);

export type VideoManifest = v.InferOutput<typeof videoManifestSchema>;
