import { test as base, expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { HUB_URL } from '../../src/dataset/layout';
import { launchOptions, THRIFTY } from '../support/chromium';
import { startDatasetServer, type DatasetServer } from '../support/dataset-server';
import { madeUpDataset, madeUpRecord, writeMadeUpDataset } from '../support/made-up-dataset';
import { expectStatus, openFiles, textFile } from './helpers';
import { useTinyModels } from './models';

const VIDEO = readFileSync('tests/fixtures/video/plain.mp4');
const FIRST_GAME = 'Made Up NIGHT #1, Game1';

const test = base.extend<{ server: DatasetServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startDatasetServer(madeUpDataset(VIDEO));
    await use(server);
    await server.close();
  },
});
// No name resolves, so that no test can reach the real hub.
test.use({
  launchOptions: launchOptions([...THRIFTY, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']),
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const toLibrary = (page: Page) => button(page, /^Library/).click();
const rowOf = (page: Page, table: string | RegExp, name: RegExp) =>
  page.getByRole('table', { name: table }).getByRole('row', { name }).getByRole('cell');

async function showSources(page: Page) {
  await page.goto('./');
  await toLibrary(page);
  await page.getByText('Use a folder or a mirror').click();
}

async function useMirror(page: Page, address: string) {
  await page.getByLabel('Address of a mirror').fill(address);
  await button(page, 'Use this mirror').click();
}

test('opens the dataset in one click, scores it, and goes to a disagreement', async ({
  page,
  context,
  server,
}) => {
  const wronglyLabelled = madeUpRecord(5);
  wronglyLabelled.Dialogue[2]!.annotation = ['Call for Action'];
  server.files.set('Youtube/split/test.json', JSON.stringify([wronglyLabelled]));
  await context.route(`${HUB_URL}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(HUB_URL, server.url) }),
    }),
  );
  await page.goto('./');
  await toLibrary(page);
  await expect(page.getByText("labelled by the paper's annotators")).toBeVisible();
  expect(server.requests).toEqual([]);

  await button(page, 'Open the public dataset').click();
  await expect(
    page.getByText('8 games from huggingface.co. This copy has no Ego4D test split.'),
  ).toBeVisible();
  await expect(button(page, /^Made Up NIGHT #1/)).toContainText('training data');
  await expect(button(page, /^Made Up NIGHT #3/)).not.toContainText('training data');
  await expect(rowOf(page, /^Counts/, /^YouTube/).first()).toHaveText('5 4.00 words');
  await page.getByLabel('Grouping').selectOption('role');
  await expect(rowOf(page, /^Counts/, /^Seer/).first()).toHaveText('7 4.00 words');
  await button(page, "The model's labels").click();
  await expect(page.getByText('The model has not read these games yet.')).toBeVisible();

  await button(page, 'Run the model on 8 games').click();
  await expect(page.getByText("3 of 8 games were in the text model's training data")).toBeVisible({
    timeout: 90_000,
  });
  // Eight questions found, of which a person labelled seven.
  await expect(rowOf(page, /^F1/, /^This set/).nth(2)).toHaveText('93.3');
  await expect(rowOf(page, /^F1/, /^Without training data 5 games/).nth(2)).toHaveText('88.9');
  await expect(page.getByRole('img', { name: "Shares of strategies: the model's labels" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Disagreements about').selectOption('Interrogation');
  await button(page, /Whose card did you look at/).click();
  await expect(page).toHaveTitle(/NIGHT #5/);
  await expect(page.getByText('In training data')).toBeHidden();
  await button(page, 'How it works').click();
  await expect(page.getByRole('heading', { name: 'on utterance 3 of 7' })).toBeVisible();

  await toLibrary(page);
  await expect(button(page, /Whose card did you look at/)).toHaveAttribute('aria-current', 'true');
  await page.getByLabel('Split').selectOption('Youtube/train');
  await page.getByLabel(`In the set: ${FIRST_GAME}`).uncheck();
  await expect(page.getByRole('heading', { name: '1 game, 7 utterances' })).toBeVisible();
  await button(page, 'Close these').click();
  await expect(button(page, 'Library (7)')).toBeVisible();
  await button(page, 'Open the public dataset').click();
  await expect(page.getByText('8 games from huggingface.co')).toBeVisible();
  await expect(button(page, 'Library (8)')).toBeVisible();
  expect(server.requests.filter(({ path }) => path.endsWith('.mp4'))).toEqual([]);
});

test('fetches a video on request, through faults and a reload, and plays it', async ({ page, server }) => {
  await useTinyModels(page);
  await showSources(page);
  server.fail('train.json', 'redirect-to-page', 1);
  await useMirror(page, server.url);
  await expect(page.getByRole('alert')).toContainText('a web page instead of train.json');
  await button(page, 'Open the public dataset').click();

  await button(page, `Video of ${FIRST_GAME}`).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(`The video is ${Math.ceil(VIDEO.length / 1e3)} kB`);
  server.fail('.mp4', { status: 503, headers: { 'retry-after': '3600' } }, 1);
  await button(page, 'Get the video and watch').click();
  await expect(dialog.getByRole('alert')).toContainText('answered 503');

  server.fail('.mp4', { stallAfter: 5000 }, 1);
  await button(page, 'Get the video and watch').click();
  await expect(dialog).toContainText(/\D5 kB/);
  await page.keyboard.press('Escape');
  await expect(page.getByText(/kB of its videos and features are kept/)).toBeVisible();

  await showSources(page);
  await useMirror(page, server.url);
  await button(page, `Video of ${FIRST_GAME}`).click();
  await button(page, 'Get the video and watch').click();
  await expect(page.getByText('In training data')).toBeVisible({ timeout: 90_000 });
  // The later splits may still be on their way.
  const forVideo = server.requests.filter(({ method, path }) => method === 'GET' && path.endsWith('.mp4'));
  expect(forVideo.at(-1)!.range).toBe('bytes=5000-');

  await toLibrary(page);
  await button(page, 'Delete kept videos').click();
  await expect(page.getByText('of its videos and features are kept')).toBeHidden();
  await button(page, /^Made Up NIGHT #1/).click();
  const video = page.locator('video').first();
  await expect
    .poll(() => video.evaluate((element: HTMLVideoElement) => element.readyState))
    .toBeGreaterThan(1);
  await video.evaluate((element: HTMLVideoElement) => element.play());
  await expect
    .poll(() => video.evaluate((element: HTMLVideoElement) => element.currentTime))
    .toBeGreaterThan(0.2);
});

test('opens a folder, and compares a second labelling with it', async ({ page }, { outputDir }) => {
  await useTinyModels(page);
  await showSources(page);
  await useMirror(page, 'the hub');
  await expect(page.getByRole('alert')).toContainText('not a web address');
  await page.getByLabel("The dataset's folder").setInputFiles(writeMadeUpDataset(`${outputDir}/dataset`));
  await expect(page.getByRole('heading', { name: '8 games, 56 utterances' })).toBeVisible();

  const second = madeUpRecord(3);
  second.Dialogue[0]!.annotation = ['Defense'];
  await openFiles(page, textFile('second.json', JSON.stringify(second)));
  await expectStatus(page, 'done');
  await toLibrary(page);
  // Defense: one of 7 units differs, and 3 of the 14 values are yes, so alpha is 1 - 13 / (3 * 11).
  await expect(rowOf(page, "Krippendorff's alpha", /NIGHT #3.*2 labellings/)).toHaveText([
    '1.00',
    '1.00',
    '1.00',
    '1.00',
    '0.61',
    '1.00',
  ]);
});
