// The first release's files, links and storage in today's page. See tests/fixtures/release-1/README.md.
import { expect, test, type Page } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import { FRIDAY, HEADS, SATURDAY, SUNDAY, VIDEO } from '../fixtures/release-1/games';
import {
  nearly,
  releasedJson,
  releasedPath,
  releasedText,
  storedRecords,
  writeModelFolder,
  writeStandInSite,
} from '../fixtures/release-1/release';
import { fillStorage } from '../fixtures/release-1/storage';
import { startStaticHost } from '../support/static-host';
import { expectStatus, openFiles, savedAnalysis, textFile } from './helpers';
import { shortVideo, TWO_LINES } from './short-video';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const gameChoice = (page: Page) => page.getByRole('combobox', { name: 'Game', exact: true });
const released = (name: string) => nearly(releasedJson(name), expect);
const FIRST_SAMPLE_SECONDS = 236;

test.use({ actionTimeout: 60_000 });
test.afterEach(() => rmSync(test.info().outputPath('released'), { recursive: true, force: true }));

/** Without its weights the encoder cannot run, so any features are stored ones. */
async function withholdVideoEncoder(page: Page) {
  await page.context().route('**/models/video/*.onnx', (route) => route.abort());
}

/** The shown game, its mode, thresholds, probabilities and votes are those of a released analysis file. */
async function expectAnalysis(page: Page, name: string) {
  await expectStatus(page, 'done', 60_000);
  expect(await savedAnalysis(page)).toMatchObject(released(name));
}

test('all that the release kept in the browser is back', async ({ page }) => {
  await withholdVideoEncoder(page);
  await page.goto('icon.svg');
  await page.evaluate(fillStorage, releasedText('storage.json'));
  await page.goto('./');

  await test.step('the corrected game takes its video, and the chosen head answers as it did', async () => {
    await expect(page.getByText(VIDEO.name)).toBeVisible();
    await expect(gameChoice(page).getByRole('option')).toHaveText([/robber/, FRIDAY.title, SATURDAY.title]);
    await openFiles(page, { ...shortVideo(), name: VIDEO.name });
    await expect(page.locator('video')).toBeVisible();
    await expectAnalysis(page, 'friday.lens.json');
    await button(page, 'Line alone Base').click();
    await expectAnalysis(page, 'friday-base.lens.json');
  });

  await test.step('the edit in the journal', async () => {
    await gameChoice(page).selectOption({ label: SATURDAY.title });
    expect((await savedAnalysis(page)).games).toMatchObject([SATURDAY]);
  });

  await test.step('the settings, the other head and the closed game', async () => {
    await button(page, 'Settings').click();
    await expect(page.getByLabel('Back end')).toHaveValue('wasm');
    await expect(page.getByLabel('Theme')).toHaveValue('dark');
    await expect(page.getByRole('dialog')).toContainText(HEADS.newest);
    await expect(page.getByRole('list', { name: 'Stored games' }).getByRole('listitem')).toHaveCount(4);
    await button(page, `Show ${SUNDAY.title}`).click();
    expect((await savedAnalysis(page)).games).toMatchObject([SUNDAY]);
  });

  await test.step('the sample fetches its own video', async () => {
    const { value } = storedRecords('werewolf-lens-work', 'games').find(({ value }) =>
      (value as { title: string }).title.includes('robber'),
    )!;
    await gameChoice(page).selectOption({ index: 0 });
    await expect
      .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.duration))
      .toBeCloseTo(FIRST_SAMPLE_SECONDS, 0);
    expect((await savedAnalysis(page)).games).toMatchObject([value]);
  });
});

test('the release’s head, bundle, analysis file, link and model folders open', async ({ page }) => {
  await withholdVideoEncoder(page);
  await page.route('**/games/friday.mp4', (route) => route.fulfill({ path: VIDEO.path }));
  await page.goto('./');
  await expectStatus(page, 'idle');

  /** So that the next file has to bring its own game, mode and thresholds. */
  async function startAfresh() {
    await button(page, 'Reset thresholds').click();
    await button(page, 'With context +C').click();
    await button(page, 'Close this game').click();
  }
  const follow = (fragment: string) => page.evaluate((hash) => void (location.hash = hash), fragment);

  await test.step('the head and the bundle', async () => {
    await openFiles(page, releasedPath('head.json'));
    await expect(page.getByText(HEADS.chosen)).toBeVisible();
    await openFiles(page, releasedPath('friday.werewolf'));
    await expect(button(page, 'With both +C+V')).toHaveAttribute('aria-pressed', 'true');
    await expectAnalysis(page, 'friday.lens.json');
  });

  await test.step('the analysis file', async () => {
    await startAfresh();
    await openFiles(page, releasedPath('friday-base.lens.json'));
    await expect(button(page, 'Line alone Base')).toHaveAttribute('aria-pressed', 'true');
    await expectAnalysis(page, 'friday-base.lens.json');
  });

  await test.step('the link', async () => {
    await startAfresh();
    await follow(releasedText('link.txt'));
    await expect(page.getByRole('region', { name: 'Current utterance' })).toContainText(/Ivo[^]*Defense/);
    await expect(page.locator('video')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'With both +C+V')).toHaveAttribute('aria-pressed', 'true');
    await expectAnalysis(page, 'friday.lens.json');
  });

  await test.step('the other views that a link can name', async () => {
    const fields = new URLSearchParams(releasedText('link.txt').slice(1));
    const views = {
      games: page.getByRole('region', { name: 'The public dataset' }),
      fusion: page.getByRole('region', { name: 'Heads' }),
      how: page.getByRole('heading', { name: /^How it works/ }),
      game: page.getByRole('region', { name: 'Transcript', exact: true }),
    };
    for (const [view, landmark] of Object.entries(views)) {
      await follow(`#view=${view}&game=${fields.get('game')}`);
      await expect(landmark).toBeVisible();
    }
  });

  await test.step('charts are found by name, and a refused file by the status', async () => {
    for (const name of [/^Timeline/, /^Vote graph/]) {
      await expect(page.locator('svg').and(page.getByLabel(name))).toBeVisible();
    }
    await openFiles(page, textFile('rules.pdf', '%PDF-1.7'));
    await expectStatus(page, 'error');
  });

  await test.step('a video encoder’s folder', async () => {
    const folder = writeModelFolder('video', test.info().outputPath('released'), { id: 'my-own-encoder' });
    await button(page, 'Settings').click();
    await page.getByLabel('Video encoder folder').setInputFiles(folder);
    await expect(page.getByRole('dialog')).toContainText('Now using the encoder my-own-encoder');
  });
});

test.describe('a site that the release prepared for offline use', () => {
  test.use({ serviceWorkers: 'allow' });

  test('takes this build as an update, and then works with the host down', async ({ page, context }) => {
    const site = process.env.RELEASED_BUILD ?? writeStandInSite(test.info().outputPath('released'));
    const host = await startStaticHost(site);
    const offlineUse = page.getByRole('region', { name: 'Offline use' });
    const [script] = readFileSync('dist/index.html', 'utf8').match(/\.\/assets\/[^"]+\.js/)!;
    const thisBuild = page.locator(`script[src="${script}"]`);
    try {
      await page.goto(host.url);
      await button(page, 'Settings').click();
      await button(page, 'Prepare for offline').click();
      await expect(offlineUse).toContainText('Ready for offline use', { timeout: 90_000 });
      await page.keyboard.press('Escape');
      await expect(thisBuild).toHaveCount(0);

      host.folder = 'dist';
      host.requests.length = 0;
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(button(page, 'Update and reload')).toBeVisible({ timeout: 90_000 });
      expect(host.requests.filter(({ path }) => /^models\/(strategy|video)\/.*onnx/.test(path))).toEqual([]);
    } finally {
      await host.close();
    }

    await context.setOffline(true);
    await button(page, 'Update and reload').click();
    await expect(thisBuild).toHaveCount(1);
    await openFiles(page, [textFile('game.txt', TWO_LINES), shortVideo()]);
    await expect(page.locator('video')).toBeVisible();
    await expectStatus(page, 'done');
    await expect(page.getByRole('group', { name: 'Utterances' })).toContainText('Identity Declaration');
    await button(page, 'Settings').click();
    await expect(offlineUse).toContainText('Ready for offline use');
  });
});
