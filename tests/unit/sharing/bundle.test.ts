import { openAsBlob, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readBundle, writeBundle } from '../../../src/formats/sharing/bundle';
import { MADE_UP_GAME } from './made-up-game';

const FIXTURE = 'tests/fixtures/sharing/bundle-v1.werewolf';
const shared = { game: MADE_UP_GAME };

function changed(from: string, to: string): Blob {
  return new Blob([Buffer.from(readFileSync(FIXTURE, 'latin1').replace(from, to), 'latin1')]);
}

test('a version 1 bundle opens', async () => {
  const bundle = await readBundle(await openAsBlob(FIXTURE));
  expect(bundle.shared).toEqual(shared);
  expect(bundle.features).toEqual(Uint8Array.of(1, 10, 255));
  expect(bundle.video).toMatchObject({ name: 'frí day.mp4', type: 'video/mp4', lastModified: 1000 });
  expect(await bundle.video!.text()).toBe('video\nbytes');
});

test('a game without a video makes a bundle too', async () => {
  const bundle = { shared, features: null, video: null };
  expect(await readBundle(await writeBundle(bundle))).toEqual(bundle);
});

test('the video is never read, on the way in or out', async () => {
  const video = new File([new Uint8Array(5e6)], 'large.mp4');
  const readers = (['arrayBuffer', 'text', 'stream'] as const).map((name) => vi.spyOn(Blob.prototype, name));
  const opened = await readBundle(await writeBundle({ shared, features: null, video }));
  const sizesRead = readers.flatMap(({ mock }) => (mock.contexts as Blob[]).map(({ size }) => size));
  vi.restoreAllMocks();
  expect(opened.video!.size).toBe(video.size);
  expect(sizesRead).not.toHaveLength(0);
  expect(Math.max(...sizesRead)).toBeLessThan(10_000);
});

test('a bundle cut anywhere is refused', async () => {
  const whole = new Blob([readFileSync(FIXTURE)]);
  for (let length = 21; length < whole.size; length += 5) {
    await expect(readBundle(whole.slice(0, length))).rejects.toThrow('cut short');
  }
});

test.each([
  ['bundle 1', 'bundle 2', 'version 2, from a newer Werewolf Lens'],
  ['Seer', 'Peer', "bundle's game is damaged"],
  ['\xff', '\xfe', "bundle's feature file is damaged"],
  ['"bytes":3', '"bytes":-3', 'features.bytes is -3'],
])('changing %s to %s is noticed', async (from, to, message) => {
  await expect(readBundle(changed(from, to))).rejects.toThrow(message);
});
