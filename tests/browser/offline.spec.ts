import { expect, test as base, type Page } from '@playwright/test';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/vite/service-worker';
import { answerWith, startStaticHost, type StaticHost } from '../support/static-host';
import { expectStatus, openFiles, openGame, SHORT_GAME, textFile } from './helpers';
import { useTinyModels } from './models';
import { shortVideo, TWO_LINES } from './short-video';

const test = base.extend<{ host: StaticHost }>({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs
  host: async ({}, use) => {
    const host = await startStaticHost('dist');
    await use(host);
    await host.close();
  },
});

const isIsolated = (page: Page) => page.evaluate(() => crossOriginIsolated);
const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const control = (page: Page) => page.getByRole('region', { name: 'Offline use' });
const pageLoads = (host: StaticHost) => host.requests.filter(({ path }) => path === '').length;
const fetchText = (page: Page, path: string) =>
  page.evaluate(async (path) => (await fetch(path)).text(), path);

async function prepare(page: Page) {
  if (!(await control(page).isVisible())) await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Prepare for offline' }).click();
}

/** Another build: a changed page, a changed small file and a changed large one. */
async function deployUpdate(host: StaticHost, page: Page) {
  const folder = test.info().outputPath('update');
  cpSync('dist', folder, { recursive: true });
  const home = join(folder, 'index.html');
  writeFileSync(home, readFileSync(home, 'utf8').replace('<html', '<html data-build="new"'));
  appendFileSync(join(folder, 'icon.svg'), '<!-- new -->');
  appendFileSync(join(folder, 'sample/game.mp4'), '\0\0\0\x08free');
  await writeServiceWorker(folder);
  host.folder = folder;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready')).toBeVisible({ timeout: 90_000 });
}

test.afterEach(() => rmSync(test.info().outputPath('update'), { recursive: true, force: true }));

test('a host without headers gives threads from the second visit, with no reload', async ({ page, host }) => {
  // So that the start screen plays no video, and any that is fetched is the service worker's doing.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(host.url);
  await controlled(page);
  expect(await isIsolated(page)).toBe(false);
  expect(loads).toBe(1);
  expect(host.requests.filter(({ path }) => /\.(wasm|onnx|mp4)$/.test(path))).toEqual([]);
  await openGame(page, SHORT_GAME, host.url);
  expect(await isIsolated(page)).toBe(true);
  expect(loads).toBe(2);
});

test('a prepared site does the whole job with no network, also after an update', async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  const wasm = `assets/${readdirSync('dist/assets').find((name) => name.endsWith('.wasm'))}`;

  await test.step('an error page in place of a file is refused, and does not stick', async () => {
    host.overrides.set(
      wasm,
      answerWith('text/html', '<!doctype html>Sign in', { 'cache-control': 'max-age=9999' }),
    );
    await prepare(page);
    await expect(control(page)).toContainText(`${wasm} is not the file this site was built with`, {
      timeout: 90_000,
    });
    host.overrides.clear();
    await prepare(page);
    await expect(control(page)).toContainText('Ready for offline use', { timeout: 90_000 });
    expect(host.requests.filter(({ path }) => path === 'models/strategy/encoder.onnx')).toHaveLength(1);
    await page.keyboard.press('Escape');
  });

  await test.step('an update leaves the running page with its own files', async () => {
    await deployUpdate(host, page);
    await expect(page.locator('html')).not.toHaveAttribute('data-build');
    expect(await fetchText(page, 'icon.svg')).not.toContain('<!-- new -->');
  });

  host.down = true;
  await context.setOffline(true);

  await test.step('it waits for the other tabs, and then needs no network', async () => {
    const other = await context.newPage();
    await other.goto(host.url);
    await page.getByRole('button', { name: 'Update and reload' }).click();
    await expect(page.getByText('Another tab still runs this version')).toBeVisible();
    await other.close();
    await page.getByRole('button', { name: 'Update and reload' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-build', 'new');
    expect((await fetchText(page, 'sample/game.mp4')).slice(-4)).toBe('free');
  });

  await test.step('the sample has its votes, and its stored video can be sought in', async () => {
    await page.evaluate(() => void (location.hash = '#sample&t=150'));
    await expect(page.locator('svg[aria-label*="vote"]').first()).toContainText('Priya');
    await expectStatus(page, 'done');
    await expect(page.locator('video')).toHaveAttribute('src', /alibi\.mp4$/);
    const position = (video: HTMLVideoElement) => [video.currentTime, video.seeking];
    await expect.poll(() => page.locator('video').evaluate(position)).toEqual([150, false]);
  });

  await openFiles(page, [textFile('game.txt', TWO_LINES), shortVideo()]);
  await expect(page.locator('video')).toHaveAttribute('aria-label', 'game.mp4');
  await expectStatus(page, 'done');
  await expect(page.getByRole('group', { name: 'Utterances' })).toContainText('Identity Declaration');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(control(page)).toContainText('Ready for offline use');
});

test('preparing says when storage is full, and Stop ends a download', async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  const allow = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin, quotaSize });
  await allow(300_000);
  await page.goto(host.url);
  await prepare(page);
  await expect(page.getByText("Not prepared. The browser's storage is full")).toBeVisible();

  await allow(10_000_000);
  await prepare(page);
  await controlled(page);
  await expect(page.getByText("Not prepared. The browser's storage is full")).toBeVisible({
    timeout: 90_000,
  });

  await allow();
  let connection = 'none';
  host.overrides.set('models/strategy/encoder.onnx', (_, response) => {
    response.write(Buffer.alloc(5_000_000), () => (connection = 'open'));
    response.on('close', () => (connection = 'closed'));
  });
  await prepare(page);
  await expect.poll(() => connection, { timeout: 90_000 }).toBe('open');
  await page.getByRole('button', { name: 'Stop preparing' }).click();
  // Sooner than a stalled download hangs up by itself.
  await expect.poll(() => connection, { timeout: 15_000 }).toBe('closed');
});

test('a site with an update waiting asks for the update before it is prepared', async ({ page, host }) => {
  await page.goto(host.url);
  await controlled(page);
  await deployUpdate(host, page);
  await prepare(page);
  await expect(control(page)).toContainText('Update first');
});

test.describe('with service workers blocked', () => {
  test.use({ serviceWorkers: 'block' });

  test('the site works under a sub-path on one thread, inside its security policy', async ({
    page,
    host,
  }) => {
    await useTinyModels(page);
    const violations: string[] = [];
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()),
    );
    await openGame(page, SHORT_GAME, host.url);
    await prepare(page);
    await expect(control(page)).toContainText('does not allow service workers');
    expect(await isIsolated(page)).toBe(false);
    expect(pageLoads(host)).toBe(1);
    expect(violations).toEqual([]);

    const inlineScriptRan = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
      );
      return 'ran' in window;
    });
    expect(inlineScriptRan).toBe(false);
  });
});
