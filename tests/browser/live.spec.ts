import { expect, test, type Page } from '@playwright/test';
import { resolve } from 'node:path';
import { launchOptions, THRIFTY } from '../support/chromium';
import { hasSpeechModel, SPEECH_FIXTURES } from '../support/speech';
import { expectStatus, utterances } from './helpers';
import { useTinyModels } from './models';

const FAKE_MICROPHONE = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${resolve(SPEECH_FIXTURES, 'round.wav')}%noloop`,
];
test.use({ launchOptions: launchOptions([...THRIFTY, ...FAKE_MICROPHONE, '--deny-permission-prompts']) });
// A busy machine drops samples of the fake microphone.
test.describe.configure({ retries: 2 });
test.beforeEach(() => test.skip(!hasSpeechModel(), 'The hub could not be reached.'));

async function turnOn(page: Page) {
  await page.getByRole('button', { name: 'Live' }).click();
  await page.getByLabel('Their names').fill('Anna, Ben, George');
  await page.getByRole('button', { name: 'Turn on the microphone' }).click();
}

test('volunteers who say their names play a round, which is kept with its sound', async ({
  page,
  context,
}) => {
  await useTinyModels(page);
  await context.grantPermissions(['microphone']);
  await page.goto('./');
  await turnOn(page);
  const stop = page.getByRole('button', { name: 'Stop the microphone' });
  await expect(stop).toBeVisible();
  await expect(utterances(page).last()).toContainText(/voting/, { timeout: 150_000 });
  await stop.click();
  await expect(stop).toBeHidden();
  await expectStatus(page, 'done');
  await page.reload();
  // Sound that is captured in real time differs from run to run, and so do the other words and the cuts.
  await expect(
    utterances(page)
      .filter({ hasText: /voting/ })
      .locator('.head > b'),
  ).toHaveText('George');
  expect(new Set(await utterances(page).locator('.head > b').allInnerTexts())).toEqual(
    new Set(['Anna', 'Ben', 'George']),
  );
  await expect
    .poll(() => page.locator('video').evaluate(({ duration }: HTMLVideoElement) => duration))
    .toBeGreaterThan(12);
});

test('a refused microphone is named, and makes no game', async ({ page }) => {
  await page.goto('./');
  await turnOn(page);
  await expect(page.getByRole('alert')).toContainText('The microphone was refused');
  await expect(page.getByRole('heading', { name: 'Who is persuading whom?' })).toBeVisible();
});
