import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { clearFeatureCache, featureCacheBytes } from '../../../src/storage/feature-cache';
import { exportFeatures, importFeatures } from '../../../src/video/feature-file';
import { similarMoments } from '../../../src/video/similarity';
import { extract } from './made-up-video';

const video = new Blob(['a made-up video']);
beforeEach(clearFeatureCache);

test('overlapping windows share frames, and pooling keeps both level and change', async () => {
  const { encoded, features } = await extract(video, [
    [0, 2],
    [1, 3],
  ]);
  expect(encoded.flat()).toEqual([0, 0.5, 1, 1.5, 2, 2.5]);
  const { left, right, motion } = features[1]!;
  expect([...left, ...right]).toEqual([17.5, expect.closeTo(5), 50, 0]);
  expect(motion).toEqual({ left: expect.closeTo(5 / 255, 5), centre: 0, right: 0 });
});

test('change is measured over half a second however dense the frames are', async () => {
  const { encoded, features } = await extract(video, [[0, 3.2]], { profile: { size: 16, frames: 32 } });
  expect([encoded.length, features[0]!.left[1]]).toEqual([32, expect.closeTo(5)]);
});

test('a clip encoder gets each window’s frames together and in order', async () => {
  const { encoded } = await extract(
    video,
    [
      [0, 2],
      [1, 5],
    ],
    { profile: { size: 16, frames: 4 }, takesClips: true },
  );
  expect(encoded).toEqual([
    [0, 0.5, 1, 1.5],
    [1, 2, 3, 4],
  ]);
});

test('reopening encodes nothing, and moving a boundary only the new frames', async () => {
  const first = await extract(video, [
    [0, 2],
    [4, 6],
  ]);
  expect(
    await extract(new Blob([video]), [
      [0, 2],
      [4, 6],
    ]),
  ).toEqual({ ...first, encoded: [] });
  expect(
    (
      await extract(video, [
        [0, 2],
        [4.5, 7],
      ])
    ).encoded.flat(),
  ).toEqual([6, 6.5]);
});

test('another video or profile shares nothing', async () => {
  await extract(video, [[0, 2]]);
  expect((await extract(new Blob(['A made-up video']), [[0, 2]])).encoded).toHaveLength(4);
  expect(
    (await extract(video, [[0, 2]], { profile: { size: 32, framesPerSecond: 2 } })).encoded,
  ).toHaveLength(4);
});

test('what was encoded before an abort is kept', async () => {
  const aborted = await extract(video, [[0, 3]], { abortAfter: 2 });
  expect([aborted.outcome, aborted.features]).toEqual(['AbortError', []]);
  expect((await extract(video, [[0, 3]])).encoded.flat()).toEqual([1, 1.5, 2, 2.5]);
});

test('the cache says how large it is, and can be cleared', async () => {
  await extract(video, [[0, 2]]);
  expect(await featureCacheBytes()).toBe(4 * (12 + 768) + 36 + 4 * 768);
  await clearFeatureCache();
  expect(await featureCacheBytes()).toBe(0);
});

test('exported features spare another browser the work', async () => {
  const { features } = await extract(video, [[0, 2]]);
  const bytes = await exportFeatures(video);
  await clearFeatureCache();
  await importFeatures(video, bytes);
  expect(await extract(video, [[0, 2]])).toMatchObject({ features, encoded: [] });

  await expect(importFeatures(new Blob(['another']), bytes)).rejects.toThrow('of another video');
  await expect(importFeatures(video, bytes.subarray(0, -1))).rejects.toThrow('damaged');
  const newer = new TextEncoder().encode('{"format":"werewolf-lens-features","version":2}\n');
  await expect(importFeatures(video, newer)).rejects.toThrow('version 2, from a newer');
});

test('features of version 1 still open', async () => {
  await importFeatures(video, readFileSync('tests/fixtures/video/features-v1.bin'));
  const { encoded, features } = await extract(video, [[0, 2]]);
  expect([encoded, features[0]!.left[0]]).toEqual([[], 7.5]);
});

test('similar moments are ranked about the game’s mean, and share no frames', () => {
  const look = (...values: number[]) => {
    const crop = Float32Array.from(values, (value) => value + 100);
    return { left: crop, centre: crop, right: crop, motion: { left: 0, centre: 0, right: 0 } };
  };
  const videos = [look(4, 0), look(4, 0), look(-9, 0), look(3, 2), look(4, 0.1), undefined];
  const windows = [0, 1, 10, 20, 30, 40].map((start) => ({ start, end: start + 2 }));
  expect(similarMoments(videos, windows, 0, 4).map(({ index }) => index)).toEqual([4, 3]);
  expect(similarMoments(videos, windows, 5, 4)).toEqual([]);
});
