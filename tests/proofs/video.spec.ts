import { expect, type Browser, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { clip, test } from '../support/video-harness/serve';

const SHIPPED = ['models/video/manifest.json', 'models/video/encoder.onnx'];
const SECONDS_PER_UTTERANCE = 3;

function scratch(name: string) {
  mkdirSync(test.info().outputDir, { recursive: true });
  return test.info().outputPath(name);
}

/** Ten seconds of a moving test card at 30 frames a second, over and over. */
function makeVideo(size: string, seconds: number) {
  const ffmpeg = (...given: string[]) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...given]);
  const [piece, whole] = [scratch('piece.mp4'), scratch(`${size}-${seconds}.mp4`)];
  ffmpeg(
    '-f',
    'lavfi',
    '-i',
    `testsrc2=s=${size}:r=30:d=10`,
    '-c:v',
    'libx264',
    '-preset',
    'veryfast',
    piece,
  );
  ffmpeg('-stream_loop', String(seconds / 10 - 1), '-i', piece, '-c', 'copy', whole);
  return whole;
}

/** A copy of a clip with a sparse `free` box of 4.4 GB before its last box of a type. */
function padded(name: string, before: string) {
  const bytes = readFileSync(clip(name));
  const [path, place, size] = [scratch(`padded-${name}`), bytes.lastIndexOf(before) - 4, 4.4e9];
  const header = Buffer.from('\0\0\0\x01free........', 'latin1');
  header.writeBigUInt64BE(BigInt(size), 8);
  writeFileSync(path, Buffer.concat([bytes.subarray(0, place), header]));
  truncateSync(path, place + size);
  appendFileSync(path, bytes.subarray(place));
  return path;
}

/** Runs `work` in a new page, and notes the most megabytes that any page's process held meanwhile. */
async function watched<Result>(
  browser: Browser,
  url: string,
  files: string[],
  work: (page: Page) => Promise<Result>,
) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator('input').setInputFiles(files);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  let megabytes = 0;
  const sample = () => {
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).split('\n');
    megabytes = Math.max(
      megabytes,
      ...sizes.map((kibibytes) => Math.round((Number(kibibytes) * 1024) / 1e6)),
    );
  };
  const [timer, began] = [setInterval(sample, 500), performance.now()];
  const result = await work(page).finally(() => clearInterval(timer));
  const seconds = Math.round((performance.now() - began) / 1000);
  sample();
  await page.close();
  return { result, megabytes, seconds };
}

function everyUtterance(seconds: number) {
  const windows = Array.from({ length: seconds / SECONDS_PER_UTTERANCE }, (_, index) => ({
    start: index * SECONDS_PER_UTTERANCE,
    end: (index + 1) * SECONDS_PER_UTTERANCE,
  }));
  return (page: Page) => page.evaluate((all) => videoHarness.features(all, 'wasm'), windows);
}

for (const [name, before] of [
  ['index-last.mp4', 'moov'],
  ['fragmented-edit.mp4', 'moof'],
] as const) {
  test(`4 GB in ${name} cost no memory, and the frames after them are right`, async ({
    browser,
    harnessUrl,
  }) => {
    const read = (page: Page) => page.evaluate(() => videoHarness.read([0.5, 3, 5.9]));
    const path = padded(name, before);
    const small = await watched(browser, harnessUrl, [clip(name)], read);
    const large = await watched(browser, harnessUrl, [path], read);
    console.log(
      `${name}: ${small.megabytes} MB; padded to ${statSync(path).size} bytes: ${large.megabytes} MB`,
    );
    expect(large.result).toEqual(small.result);
    expect(large.result.frames.map(({ cells }) => cells >> 1)).toEqual([15, 90, 177]);
    expect(large.megabytes).toBeLessThan(small.megabytes * 1.2);
  });
}

test('an hour of video takes little more memory than six minutes', async ({ browser, harnessUrl }) => {
  // The shipped encoder on smaller crops: it keeps as much for each frame, in a tenth of the time.
  const encoder = [scratch('manifest.json'), scratch('encoder.onnx')];
  writeFileSync(encoder[0]!, readFileSync(SHIPPED[0]!, 'utf8').replace('"size": 112', '"size": 32'));
  copyFileSync(SHIPPED[1]!, encoder[1]!);
  const watch = (seconds: number) =>
    watched(browser, harnessUrl, [makeVideo('320x180', seconds), ...encoder], everyUtterance(seconds));
  const [short, long] = [await watch(360), await watch(3600)];
  console.log(
    `Six minutes: ${short.megabytes} MB, ${short.seconds} s. An hour: ${long.megabytes} MB, ${long.seconds} s.`,
  );
  expect([short.result.runs, long.result.runs]).toEqual([720, 7200]);
  expect(long.megabytes).toBeLessThan(short.megabytes * 1.5);
});

test('six minutes of 720p take less than six minutes in wasm', async ({ browser, harnessUrl }) => {
  const files = [makeVideo('1280x720', 360), ...SHIPPED];
  const { result, megabytes, seconds } = await watched(browser, harnessUrl, files, everyUtterance(360));
  console.log(`Six minutes of 720p: ${seconds} s, ${megabytes} MB.`);
  expect(result.runs).toBe(720);
  expect(seconds).toBeLessThan(360);
});
