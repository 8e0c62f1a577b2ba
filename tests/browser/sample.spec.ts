import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { expectStatus, utterances } from './helpers';

const [{ utterances: LINES }] = JSON.parse(readFileSync('public/sample/alibi.json', 'utf8')).games;
const POINTING = 11;

test('one click gives every view of the sample, from this host alone', async ({ page, context, baseURL }) => {
  const [elsewhere, errors]: string[][] = [[], []];
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(baseURL!).origin) elsewhere!.push(request.url());
  });
  page.on('pageerror', (error) => errors!.push(error.message));
  await page.goto('./');
  await expectStatus(page, 'idle');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Open the sample game' }).click();
  await expect(page.getByText('Staged game')).toBeVisible();
  await expect(page.getByText('Watching the video')).toBeVisible({ timeout: 90_000 });
  await expect(utterances(page).first()).toContainText(/%|No Strategy/);
  await expect(page.getByText('trained on staged video')).toBeVisible();
  await utterances(page).nth(3).click();
  for (let line = 3; line < POINTING; line++) await page.keyboard.press('ArrowDown');
  const pointing = utterances(page).nth(POINTING);
  await expect(pointing).toContainText(/No Strategy.*Well, there we have it/s);
  await page.getByRole('button', { name: '+C+V' }).click();
  await expect(pointing).toContainText(/Accusation.*Changed by the picture/s, { timeout: 90_000 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expectStatus(page, 'idle');
  await pointing.getByRole('button', { name: 'Changed by the picture' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    /4\s+frames.*words.*No Strategy.*picture.*Accusation/s,
  );
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  const video = page.locator('video');
  await utterances(page).nth(10).click();
  expect(await video.evaluate((element: HTMLVideoElement) => element.currentTime)).toBeCloseTo(
    LINES[10].start,
    1,
  );
  await video.evaluate((element: HTMLVideoElement) => element.play());
  await expect(utterances(page).nth(11)).toHaveAttribute('aria-current', 'true');
  await video.evaluate((element: HTMLVideoElement) => element.pause());
  await video.evaluate(
    (element: HTMLVideoElement, time) => (element.currentTime = time),
    LINES[62].start + 1,
  );
  await expect(utterances(page).nth(62)).toHaveAttribute('aria-current', 'true');
  await expect(utterances(page).nth(62)).toBeInViewport({ ratio: 0.9 });

  await expect(page.getByRole('img', { name: /^Timeline/ })).toContainText(
    /Maren.*Tobin.*Juno.*Oskar.*Priya/,
  );
  expect(await page.locator('svg[aria-label*="vote"]').count()).toBeGreaterThanOrEqual(2);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(page);
  expect([elsewhere, errors]).toEqual([[], []]);
});
