import { expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { answerWith, startStaticHost } from '../support/static-host';
import { expectStatus, openFiles, SHORT_GAME, textFile } from './helpers';

test.use({ serviceWorkers: 'allow' });

test('a web page in place of the wasm runtime is named as the fault, through the service worker', async ({
  page,
}) => {
  const host = await startStaticHost('dist');
  for (const name of readdirSync('dist/assets').filter((name) => name.endsWith('.wasm')))
    host.overrides.set(`assets/${name}`, answerWith('text/html', '<!doctype html>Sign in'));
  try {
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await openFiles(page, textFile('game.txt', SHORT_GAME));
    await expectStatus(page, 'error');
    await expect(page.getByRole('alert')).toContainText(/could not start: .*ort-\S+\.wasm is not the file/);
  } finally {
    await host.close();
  }
});
