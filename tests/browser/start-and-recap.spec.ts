import { loadImage } from '@napi-rs/canvas';
import { expect, test } from '@playwright/test';
import { sum } from 'd3';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expectAccessible } from './accessible';

test('the start screen plays the sample without a model, and its recap saves as an image', async ({
  page,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await page.goto('./');
  await expect(page.getByRole('figure')).toContainText(/What were you\?\s+Interrogation.*asks Juno/s);
  await press('Pause the sample');
  await expect(page.locator('video')).toHaveJSProperty('paused', true);
  expect(paths.filter((path) => path.startsWith('/models/'))).toEqual([]);
  const scripts = paths.filter((path) => path.endsWith('.js'));
  expect(sum(scripts, (path) => gzipSync(readFileSync(`dist${path}`)).length)).toBeLessThan(150e3);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expectAccessible(page);

  await press('Open the sample game');
  await press('Recap');
  await expect(page.getByRole('dialog')).toContainText(/Priya\s+was voted out.*Turning points/s);
  await expectAccessible(page, 'dialog');
  const download = page.waitForEvent('download');
  await press('Save image');
  const image = await loadImage(await (await download).path());
  expect(image.width).toBe(1440);
  expect(image.height).toBeGreaterThan(2500);
});
