import { readFileSync } from 'node:fs';
import type { MadeFile } from './helpers';

/** As bytes, because Playwright cannot drop a path together with a made file. */
export const shortVideo = (): MadeFile => ({
  name: 'game.mp4',
  mimeType: 'video/mp4',
  buffer: readFileSync('tests/fixtures/video/plain.mp4'),
});

/** Close together, since each second of speech costs runs of the video encoder. */
export const TWO_LINES = `Maren (00:01): I'm the seer.\nIlse (00:01): Tobin is a werewolf.\n`;
