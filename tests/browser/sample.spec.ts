import { expect, test } from '@playwright/test';
import { expectAccessible } from './accessible';
import { expectStatus, utterances } from './helpers';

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
  await expect(utterances(page).last()).toContainText(/%|No Strategy/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expectStatus(page, 'idle');

  const video = page.locator('video');
  await utterances(page).nth(10).click();
  const [minutes, seconds] = /(\d+):(\d+)/
    .exec(await utterances(page).nth(10).innerText())!
    .slice(1)
    .map(Number);
  expect(await video.evaluate((element: HTMLVideoElement) => element.currentTime)).toBeCloseTo(
    minutes! * 60 + seconds!,
    0,
  );
  await video.evaluate((element: HTMLVideoElement) => element.play());
  await expect(utterances(page).nth(11)).toHaveAttribute('aria-current', 'true');
  await video.evaluate((element: HTMLVideoElement) => element.pause());
  await video.evaluate((element: HTMLVideoElement) => (element.currentTime = 196));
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
