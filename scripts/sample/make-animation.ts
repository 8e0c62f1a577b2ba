// Films the built page playing the sample, for the README. Needs ffmpeg.
import { chromium, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { preview } from 'vite';
import { launchOptions } from '../../tests/support/chromium';
import { words } from './film';

const OUT = 'docs/sample.webp';
/** Seconds of the game, shown at twice their speed. */
const [FROM, TO] = [21.8, 41.8];
const [FRAME_RATE, FRAMES] = [8, 80];
/** The video crawls, so that a slow machine misses no frame. */
const PLAYBACK_RATE = 0.4;

async function framesOf(page: Page): Promise<Buffer[]> {
  await page.locator('main[data-status=done]').waitFor();
  const video = page.locator('video');
  await video.evaluate((player: HTMLVideoElement, rate) => (player.playbackRate = rate), PLAYBACK_RATE);
  await page.keyboard.press('Space');
  const frames = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    const time = FROM + ((TO - FROM) * frame) / FRAMES;
    await page.waitForFunction((due) => (document.querySelector('video')?.currentTime ?? 0) >= due, time);
    frames.push(await page.screenshot());
  }
  return frames;
}

const server = await preview({ logLevel: 'warn' });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({
    baseURL: server.resolvedUrls?.local[0],
    viewport: { width: 1280, height: 720 },
  });
  await page.goto(`./#sample&t=${FROM}`);
  const input = Buffer.concat(await framesOf(page));
  const encode = `-y -loglevel error -framerate ${FRAME_RATE} -i - -c:v libwebp_anim -quality 80 -loop 0`;
  execFileSync('ffmpeg', [...words(encode), OUT], { input });
} finally {
  await browser.close();
  await server.close();
}
