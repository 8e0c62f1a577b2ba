import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isDisposable } from '../../../src/media/h264';
import { tapped } from '../../../src/runtime/tap';
import { VideoEncoder } from '../../../src/video/encoder';
import { profileName } from '../../../src/video/features';
import { cellsIn, glimpseOf } from '../../../src/video/pooling';
import { poolCrops } from '../../../src/video/whole-frames';
import { manifestIn } from './made-up-video';

const TINY = 'tests/fixtures/tiny-models/video';
const manifest = manifestIn(TINY);
const graph = await tapped(readFileSync(`${TINY}/encoder.onnx`), readFileSync(`${TINY}/tap.pb`));
const encoder = await VideoEncoder.open(manifest, graph, { choice: 'wasm' });

function picture(time: number, levelAt: (x: number, y: number) => number, [width, height] = [32, 16]) {
  const pixels = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
    levelAt((at >> 2) % width, Math.floor(at / 4 / width)),
  );
  return { time, width, height, pixels };
}

test.each([
  [32, 16],
  [16, 32],
])('one pass over %i × %i gives the three crops’ outputs, where cells do not overlap', async (...size) => {
  const frame = picture(100 * size[0], (x, y) => (x * x + 11 * y) % 256, size);
  const [seen] = await encoder.see([frame]);
  expect([...seen!.output]).toEqual(
    [...(await encoder.encode([frame]))].map((one) => expect.closeTo(one, 4)),
  );
});

test('a cell that a crop cuts counts by its share', () => {
  const map = { values: Float32Array.of(0, 30, 90), rows: 1, columns: 3 };
  expect([...poolCrops(map, { width: 60, height: 30 })]).toEqual(
    [10, 35, 70].map((one) => expect.closeTo(one)),
  );
});

test('a frame that has hardly changed is not encoded again, but a slow drift and another pass are', async () => {
  const levels = [100, 101, 102, 103, 103];
  const seen = await encoder.see(
    levels.map((level, place) => picture(place < 4 ? place / 2 : 9, () => level)),
  );
  expect(seen.map(({ output }) => seen.findIndex((one) => one.output === output))).toEqual([0, 0, 0, 3, 4]);
  expect(seen.map(({ glimpse }) => glimpse[0])).toEqual(levels);
});

test('an encoder without the profile `whole` has `fast` for its default', () => {
  const released = manifestIn('tests/fixtures/video/tiny-mvit');
  expect([profileName(manifest), profileName(manifest, 'paper')]).toEqual(['whole', 'paper']);
  expect([profileName(released), profileName(released, 'whole')]).toEqual(['fast', 'fast']);
});

test('a mark’s cells show its part of the picture, however small it is', () => {
  const frame = picture(0, (x, y) => (x >= 48 && y < 16 ? 200 : 0), [64, 32]);
  const levelsIn = (x: number, y: number, width: number, height: number) =>
    new Set(cellsIn({ x, y, width, height }, frame).map((cell) => glimpseOf(frame)[cell]));
  expect(levelsIn(0.75, 0, 0.25, 0.5)).toEqual(new Set([200]));
  expect(levelsIn(0, 0, 0.75, 1)).toEqual(new Set([0]));
  expect(levelsIn(0.875, 0.25, 0.001, 0.001)).toEqual(new Set([200]));
});

test('only an H.264 frame that no other refers to may go undecoded', () => {
  const config = { codec: 'avc1.64001f', description: Uint8Array.of(1, 100, 0, 31, 0xff) };
  const sample = (...headers: number[]) =>
    Uint8Array.from(headers.flatMap((header) => [0, 0, 0, 2, header, 9]));
  const [unreferenced, referenced, note, parameters] = [0x01, 0x41, 0x06, 0x68];
  const samples = [[unreferenced], [note, unreferenced], [referenced], [parameters, unreferenced], [note]];
  expect(samples.map((headers) => isDisposable(sample(...headers), config))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(isDisposable(sample(unreferenced), { codec: 'vp09.00.10.08' })).toBe(false);
});
