import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { clip } from '../support/video-harness/serve';
import { violationsIn } from './accessible';
import { expectStatus, openFiles, showTab, textFile, utterances } from './helpers';
import { useTinyModels } from './models';

const GAME = `Maren (00:01): I'm the seer.
Tobin (00:03): What did you see?
Maren (00:50): Tobin is a werewolf.
Ilse (00:01): A new round begins.
Tobin (00:02): I was a villager.
`;
const TWO_LINES = "Maren (00:01): I'm the seer.\nTobin (00:02): What did you see?\n";
const ENCODER = '**/models/video/encoder.onnx';

const video = (name: string, called = name) => ({
  name: called,
  mimeType: '',
  buffer: readFileSync(clip(name)),
});
const lab = (page: Page) => page.getByRole('region', { name: 'What the video encoder saw' });
const lastRuns = (page: Page) =>
  page.evaluate(() => (performance.getEntriesByName('video-stage').at(-1) as PerformanceMeasure).detail.runs);

async function open(page: Page, name: string, text = TWO_LINES) {
  await page.goto('./');
  await openFiles(page, [textFile('game.txt', text), video(name)]);
}

/** The number of the frame in a column of the filmstrip, read from its left and right crops. */
async function frameNumberAt(page: Page, time: string) {
  await showTab(page, 'Picture');
  let cells = 0;
  for (const [crop, firstColumn, places] of [
    ['left', 0, [0.2, 0.7]],
    ['right', 2, [0.3, 0.8]],
  ] as const) {
    const image = lab(page).getByRole('img', { name: `${crop} crop at ${time}` });
    await expect(image).toHaveAttribute('aria-busy', 'false');
    const white = await image.locator('canvas').evaluate(
      (canvas: HTMLCanvasElement, across) => {
        const red = (x: number, y: number) =>
          canvas.getContext('2d')!.getImageData(x * canvas.width, y * canvas.width, 1, 1).data[0]!;
        return [0, 1, 2, 3].flatMap((row) => across.map((x) => red(x, (row + 0.5) / 4) > 127));
      },
      [...places],
    );
    white.forEach((on, at) => (cells += Number(on) * 2 ** (4 * (at >> 1) + firstColumn + (at % 2))));
  }
  return cells >> 1;
}

test('a video is watched, shown as the encoder saw it, shifted, and not watched twice', async ({ page }) => {
  await useTinyModels(page);
  await open(page, 'index-last.mp4', GAME);
  await expectStatus(page, 'done');
  expect(await lastRuns(page)).toBe(10);
  expect(await frameNumberAt(page, '0:02.50')).toBe(75);
  await expect(
    page.getByRole('img', { name: /^Movement in the picture.*Left, Centre, Right/ }),
  ).toBeVisible();
  await expect(lab(page)).toContainText('One utterance has no video: it comes after the video’s end');
  await expect(lab(page)).toContainText(
    '2 utterances have no video, each because its part has not been placed',
  );
  const violations = await violationsIn(page, '[aria-label^="What the video"]');
  expect(violations).toEqual([]);

  await page.getByRole('button', { name: 'Show the first' }).click();
  await page.getByRole('button', { name: 'Shift transcript' }).click();
  await page.getByLabel('Part 2 offset').fill('-1');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Close the offsets' }).click();
  expect(await frameNumberAt(page, '0:00.50')).toBe(15);
  await expectStatus(page, 'done');
  expect(await lastRuns(page)).toBe(2);

  await page.route(ENCODER, (route) => route.abort());
  await open(page, 'index-last.mp4', GAME);
  await expectStatus(page, 'done');
  expect(await lastRuns(page)).toBe(0);
});

test('the page is not done until the pass has ended and its features are stored', async ({ page }) => {
  await useTinyModels(page);
  await page.goto('./');
  await expectStatus(page, 'idle');
  await page.locator('main').evaluate((main: HTMLElement) => {
    new MutationObserver(() => {
      if (main.dataset.status === 'done')
        main.dataset.passesWhenDone ??= String(performance.getEntriesByName('video-stage').length);
    }).observe(main, { attributeFilter: ['data-status'] });
  });
  await openFiles(page, [textFile('game.txt', "Maren (00:01): I'm the seer.\n"), video('plain.mp4')]);
  await expectStatus(page, 'done');
  await expect(page.locator('main')).toHaveAttribute('data-passes-when-done', '1', { timeout: 1000 });
});

test('nothing of the video code loads without a video, and one may come first or be WebM', async ({
  page,
}) => {
  await useTinyModels(page);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('./');
  await openFiles(page, textFile('game.txt', TWO_LINES));
  await expectStatus(page, 'done');
  expect(asked.filter((url) => /models\/video|video-(client|\w+\.worker)/.test(url))).toEqual([]);

  await page
    .getByRole('button', { name: /^Close/ })
    .first()
    .click();
  await openFiles(page, video('vp8.webm'));
  await expect(page.getByText('Or add its transcript')).toBeVisible();
  await openFiles(page, textFile('later.txt', TWO_LINES.replace('seer', 'robber')));
  await expectStatus(page, 'done');
  expect(await frameNumberAt(page, '0:01.50')).toBe(45);
});

test('what cannot be decoded is named with its cure, and the text results stay', async ({ page }) => {
  await useTinyModels(page, ['video']);
  await page.goto('./');
  const decodesHevc = await page.evaluate(() =>
    MediaSource.isTypeSupported('video/mp4; codecs="hvc1.2.4.L30.90"'),
  );
  test.skip(decodesHevc, 'This browser decodes HEVC.');
  await openFiles(page, [textFile('game.txt', TWO_LINES), video('hevc.mov', 'IMG 1.mp4')]);
  await expectStatus(page, 'error');
  await expect(page.getByRole('alert')).toContainText(
    /IMG 1.mp4 holds HEVC.*ffmpeg -i "IMG 1.mp4" -c:v libx264/s,
  );
  await expect(utterances(page).first()).toContainText('Identity Declaration');

  const whole = video('plain.mp4');
  await openFiles(page, { ...whole, buffer: whole.buffer.subarray(0, 8000) });
  await expectStatus(page, 'done');
  await expect(page.getByText('plain.mp4 is cut short')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a cancel, a broken download and a dead worker each leave a way on', async ({ page }) => {
  await useTinyModels(page);
  await page.route(ENCODER, () => undefined);
  const downloading = page.waitForRequest(ENCODER, { timeout: 150_000 });
  await open(page, 'plain.mp4');
  await downloading;
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expectStatus(page, 'idle');

  await page.route(ENCODER, (route) => route.fulfill({ body: '<!doctype html>' }));
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('alert')).toContainText('encoder.onnx is a web page');

  await page.route(ENCODER, () => undefined);
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('video-encoder'));
  await page.getByRole('button', { name: 'Try again' }).click();
  await (await started).evaluate(() => void setTimeout(() => reportError(new Error('out of memory'))));
  await expect(page.getByRole('alert')).toContainText('The video worker stopped');

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectStatus(page, 'done');
});

test('with no WebCodecs and no storage, and another video mid-run, the frames are still right', async ({
  page,
}) => {
  await useTinyModels(page);
  await page.addInitScript(
    'delete self.VideoFrame; Object.defineProperty(self, "indexedDB", { value: undefined })',
  );
  await page.route('**/video-decoder.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.VideoDecoder;\n${await response.text()}` });
  });
  const watching = page.waitForRequest(ENCODER, { timeout: 150_000 });
  await open(page, 'plain.mp4');
  await watching;
  await openFiles(page, video('cut.mp4'));
  await expect(page.getByLabel('cut.mp4').first()).toBeVisible();
  await expectStatus(page, 'done');
  expect(await frameNumberAt(page, '0:01.00')).toBe(135);
});

test('a user’s clip encoder loads from a folder and is remembered, and a wrong folder changes nothing', async ({
  page,
}) => {
  await useTinyModels(page, ['text']);
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  const settings = page.getByRole('region', { name: 'Video encoder', exact: true });
  await page.getByLabel('Video encoder folder').setInputFiles('models/strategy');
  await expect(settings).toContainText(/ResNet-18.*this is not a video encoder/s);
  await page.getByLabel('Video encoder folder').setInputFiles(clip('tiny-mvit'));
  await expect(settings).toContainText('Now using the encoder mvit-tiny-random');
  await page.reload();
  await openFiles(page, [textFile('game.txt', TWO_LINES), video('open-gop.mp4')]);
  await expectStatus(page, 'done');
  await showTab(page, 'Picture');
  await expect(lab(page)).toContainText('4 frames from 0:01.00 to 0:03.00');
  await expect(lab(page)).toContainText('squares of 32 pixels');
  expect([await lastRuns(page), await frameNumberAt(page, '0:02.50')]).toEqual([2, 75]);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Use the shipped encoder' }).click();
  await expect(settings).toContainText('ResNet-18');
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(settings).toContainText(/The shipped\s+encoder\s+resnet18/);
});
