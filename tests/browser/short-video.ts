import { readFileSync } from 'node:fs';
import type { MadeFile } from './helpers';

/** As bytes, because Playwright cannot drop a path together with a made file. */
export const shortVideo = (): MadeFile => ({
  name: 'game.mp4',
  mimeType: 'video/mp4',
  buffer: readFileSync('tests/fixtures/video/plain.mp4'),
});
