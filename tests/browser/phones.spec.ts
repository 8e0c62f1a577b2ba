import { devices, expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { CarriedResults } from '../../src/game/carried-results';
import { startStaticHost } from '../support/static-host';
import { expectAccessible } from './accessible';
import { expectStatus, openFiles, SHORT_GAME, textFile } from './helpers';

const MOST_BYTES = 1_000_000;
/** Longer than the page waits before it would have the service worker store the site. */
const LINGERING_MILLISECONDS = 3000;
/** Node and the browser run the same wasm, on other threads and in other batches. */
const TOLERANCE = 0.002;

test('a phone shows the sample’s votes after 1 MB, and loads no model unasked', async ({ browser }) => {
  const host = await startStaticHost('dist');
  const page = await browser.newPage({ ...devices['Pixel 7'], serviceWorkers: 'allow' });
  const paths = () => host.requests.map(({ path }) => path || 'index.html');
  const heavy = () => paths().filter((path) => /^models\/|\bort[.-]|\.wasm$|text\.worker/.test(path));
  try {
    await page.goto(`${host.url}#sample`);
    await expectStatus(page, 'done');
    await expect(page.locator('video')).toHaveAttribute('src', `${host.url}sample/alibi.mp4`);
    for (const name of ['Recap', 'Votes']) await page.getByRole('tab', { name, exact: true }).click();
    await expect(page.locator('svg[aria-label*="vote"]').first()).toContainText('Priya');
    await page.waitForTimeout(LINGERING_MILLISECONDS);
    const counted = paths().filter((path) => !path.endsWith('.mp4'));
    const bytes = counted.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0);
    console.log(`#sample on a phone: ${bytes} bytes gzipped in ${counted.length} requests`);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);

    await page.reload();
    await expectStatus(page, 'done');
    await openFiles(page, textFile('game.txt', SHORT_GAME));
    await expect(page.getByRole('region', { name: 'Analysis on this phone' })).toContainText(
      /up to \d+(\.\d)? MB/,
    );
    await expectStatus(page, 'idle');
    await expectAccessible(page);
    expect(heavy()).toEqual([]);
  } finally {
    await page.close();
    await host.close();
  }
});

test('the build’s results for the sample are the page’s own', async ({ page }) => {
  await page.goto('./#sample');
  await expectStatus(page, 'done');
  await page.context().route('**/models/video/*.onnx', () => undefined);
  const loaded = page.context().waitForEvent('request', (request) => request.url().endsWith('encoder.onnx'));
  await page.getByRole('button', { name: 'Recompute' }).click();
  await loaded;
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Link to hosted files' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save an analysis file with the results' }).click();

  /** Labels, moves and names as they are, and every number to within the tolerance. */
  const roughly = (_: string, value: unknown) =>
    typeof value === 'number' ? expect.closeTo(value, -Math.log10(2 * TOLERANCE)) : value;
  const built = JSON.parse(readFileSync('dist/sample/analysed.json', 'utf8'), roughly);
  const own: { games: { results: CarriedResults }[] } = JSON.parse(
    readFileSync(await (await saving).path(), 'utf8'),
  );
  expect(own.games[0]?.results.lines).toHaveLength(75);
  expect(own).toEqual(built);
});
