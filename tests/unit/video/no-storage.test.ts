import { expect, test } from 'vitest';
import { extract } from './made-up-video';

test('without IndexedDB, features are held for the visit', async () => {
  const video = new Blob(['a made-up video']);
  expect((await extract(video, [[0, 2]])).encoded).toHaveLength(4);
  expect((await extract(video, [[0, 2.5]])).encoded).toEqual([[2]]);
});
