import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseManifest } from '../../../src/runtime/manifest';
import { VideoEncoder, packCrops } from '../../../src/video/encoder';
import { CROPS } from '../../../src/video/features';
import { videoManifestSchema, type VideoManifest } from '../../../src/video/video-manifest';
import { manifestIn } from './made-up-video';

const TINY_MVIT = 'tests/fixtures/video/tiny-mvit';
const tiny = manifestIn(TINY_MVIT);
const open = (manifest: VideoManifest) =>
  VideoEncoder.open(manifest, readFileSync(`${TINY_MVIT}/encoder.onnx`), { choice: 'wasm' });

/** Each value says where it is: 100 × time + 10 × pixel + colour. */
const picture = (time: number, width: number, height: number) => ({
  time,
  width,
  height,
  pixels: Uint8ClampedArray.from(
    { length: width * height * 4 },
    (_, at) => 100 * time + 10 * (at >> 2) + (at % 4),
  ),
});

function pack(
  layout: VideoManifest['input']['layout'],
  clip: ReturnType<typeof picture>[],
  crops = [...CROPS],
) {
  const { values, shape } = packCrops(clip, crops, {
    ...tiny.input,
    layout,
    mean: [0, 0, 0],
    std: [1, 1, 1],
  });
  return { shape, values: [...values].map((value) => Math.round(value * 255)) };
}

test('crops run along the longer side, whichever that is', () => {
  const values = [0, 1, 2, 20, 21, 22, 40, 41, 42];
  expect(pack('NCHW', [picture(0, 5, 1)])).toEqual({ shape: [3, 3, 1, 1], values });
  expect(pack('NCHW', [picture(0, 1, 5)]).values).toEqual(values);
});

test('values are laid out as the manifest says', () => {
  const clip = [picture(0, 1, 1), picture(1, 1, 1)];
  expect(pack('NCTHW', clip, ['left'])).toEqual({ shape: [1, 3, 2, 1, 1], values: [0, 100, 1, 101, 2, 102] });
  expect(pack('NTCHW', clip, ['left']).values).toEqual([0, 1, 2, 100, 101, 102]);
  expect(pack('NHWC', [picture(0, 3, 2)], ['right']).values).toEqual([
    10, 11, 12, 20, 21, 22, 40, 41, 42, 50, 51, 52,
  ]);
});

test('MViT in wasm gives PyTorch’s answer, and a wrong normalisation is caught', async () => {
  await expect(
    open({ ...tiny, knownAnswer: { ...tiny.knownAnswer, tolerance: 2e-4 } }),
  ).resolves.toBeInstanceOf(VideoEncoder);
  await expect(open({ ...tiny, input: { ...tiny.input, mean: [0, 0.45, 0.9] } })).rejects.toThrow(
    'its known input gave',
  );
  await expect(open({ ...tiny, output: { ...tiny.output, size: 999 } })).rejects.toThrow(
    'is not 999 32-bit numbers',
  );
});

test('a manifest that cannot describe a video encoder is refused by name', () => {
  const parse = (changes: object) => () =>
    parseManifest(JSON.stringify({ ...tiny, ...changes }), videoManifestSchema);
  expect(parse({ kind: 'text' })).toThrow('this is not a video encoder');
  expect(parse({ profiles: manifestIn('models/video').profiles })).toThrow('a clip encoder needs "frames"');
});
