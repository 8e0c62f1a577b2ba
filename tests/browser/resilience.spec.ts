import { expect, test, type Page } from '@playwright/test';
import {
  expectBackend,
  expectStatus,
  openFiles,
  openGame,
  SHORT_GAME,
  textFile,
  utterances,
} from './helpers';
import { useTinyModels } from './models';

const ENCODER = '**/models/strategy/encoder.onnx';
const TEXT_WORKER = '**/text.worker-*.js';

const longGame = (count: number, word = 'card') =>
  Array.from(
    { length: count },
    (_, n) => `${['Maren', 'Tobin', 'Ilse'][n % 3]}: I looked at ${word} number ${n}.`,
  ).join('\n');

const textWorker = (page: Page) => page.workers().findLast((worker) => worker.url().includes('text.worker'))!;

async function expectResult(page: Page) {
  await expectStatus(page, 'done');
  await expect(utterances(page).first()).toContainText('Identity Declaration');
}

/** Runs `script` in the text worker before its own code. */
async function beforeTextWorker(page: Page, script: string) {
  await page.route(TEXT_WORKER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

test('cancelling keeps what was done, and new files mid-run show no stale result', async ({ page }) => {
  await page.goto('./');
  await openFiles(page, textFile('long.txt', longGame(3000)));
  await expect(utterances(page).first()).toContainText(/%|No Strategy/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expectStatus(page, 'idle');
  await expect(utterances(page).first()).toContainText(/%|No Strategy/);

  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByText('Reading the transcript')).toBeVisible();
  await openFiles(page, textFile('short.txt', SHORT_GAME));
  await expectResult(page);
  await expect(utterances(page)).toHaveCount(5);
  await expect(utterances(page).nth(1)).toContainText(/What did you see/);
  await expect(utterances(page).nth(1)).toContainText('Interrogation');
});

test('broken downloads name their cause and never stick', async ({ page }) => {
  await page.goto('./');
  await page.route(ENCODER, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>Not found' }),
  );
  await openFiles(page, textFile('game.txt', SHORT_GAME));
  await expectStatus(page, 'error');
  await expect(page.getByRole('alert')).toContainText('encoder.onnx is a web page');
  await expect(utterances(page)).toHaveCount(5);

  await page.route(ENCODER, async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 1e6) }),
  );
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toContainText('has 1000000 bytes');

  await page.route(ENCODER, (route) => route.abort('connectionreset'));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toContainText('Could not download encoder.onnx');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectResult(page);
});

test('a worker that fails to load, or dies, can be started again', async ({ page }) => {
  await page.goto('./');
  await page.route(TEXT_WORKER, (route) => route.abort());
  await openFiles(page, textFile('long.txt', `${SHORT_GAME.replace(/ \(\d+:\d+\)/g, '')}${longGame(3000)}`));
  await expectStatus(page, 'error');
  await expect(page.getByRole('alert')).toContainText('The text worker could not be loaded');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(utterances(page).first()).toContainText('Identity Declaration');
  // In place of an answer: a worker that dies between two is replaced without a word.
  await textWorker(page).evaluate(() => {
    self.postMessage = () => reportError(new Error('out of memory'));
  });
  await expect(page.getByRole('alert')).toContainText(/The text worker stopped.*out of memory/);
  await expect(utterances(page).first()).toContainText('Identity Declaration');

  await openFiles(page, textFile('game.txt', SHORT_GAME));
  await expectResult(page);
});

test('when the GPU device is lost, the work goes on in wasm and the page says so', async ({ page }) => {
  await useTinyModels(page);
  await beforeTextWorker(
    page,
    `{ const request = GPUAdapter.prototype.requestDevice;
       GPUAdapter.prototype.requestDevice = async function (...given) { return (self.device = await request.apply(this, given)); } }`,
  );
  await page.goto('./?backend=webgpu');
  await openFiles(page, textFile('game.txt', SHORT_GAME + longGame(300)));
  await expectBackend(page, 'webgpu');
  await textWorker(page).evaluate('self.device.destroy()');
  await expectResult(page);
  await expect(page.getByText('runs in wasm instead of WebGPU')).toBeVisible();
  await expectBackend(page, 'wasm');
});

test('with no WebGPU and no storage there is still a result', async ({ page }) => {
  const deny = (names: string[]) =>
    `for (const name of ${JSON.stringify(names)}) Object.defineProperty(self, name, { get() { throw new DOMException('Denied', 'SecurityError'); } })`;
  await page.addInitScript(deny(['localStorage', 'sessionStorage', 'indexedDB', 'caches']));
  await beforeTextWorker(page, `delete WorkerNavigator.prototype.gpu; ${deny(['indexedDB', 'caches'])}`);
  await openGame(page, SHORT_GAME, './?backend=webgpu');
  await expectResult(page);
  await expect(page.getByText('this browser offers no WebGPU adapter')).toBeVisible();
});

test('thirty games in a row do not grow the page', async ({ page }) => {
  await useTinyModels(page);
  const session = await page.context().newCDPSession(page);
  async function measure() {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return {
      bytes: usedSize,
      ...(await session.send('Memory.getDOMCounters')),
      workers: page.workers().length,
    };
  }
  await page.goto('./');
  const measured = [];
  for (let game = 1; game <= 30; game++) {
    await openFiles(page, textFile(`game-${game}.txt`, longGame(6, `card ${game}`)));
    await expect(page).toHaveTitle(new RegExp(`game.${game} `));
    await expectStatus(page, 'done');
    if (game % 15 === 0) measured.push(await measure());
  }
  const [half, all] = measured;
  // The games themselves stay open, each as an entry in the list of games.
  expect(all!.bytes - half!.bytes).toBeLessThan(1.5e6);
  expect(all!.nodes - half!.nodes).toBeLessThan(300);
  expect(all!.workers).toBeLessThanOrEqual(half!.workers);
});
