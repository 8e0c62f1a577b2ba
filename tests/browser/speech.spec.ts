import { expect, test } from '@playwright/test';
import { hasSpeechModel, SPEECH_FIXTURES } from '../support/speech';
import { expectAccessible } from './accessible';
import { expectStatus, openFiles, savedAnalysis, SHORT_GAME, showTab, textFile, utterances } from './helpers';
import { useTinyModels } from './models';
import { readFileSync } from 'node:fs';

const CLIPS = 'tests/fixtures/video';

test('sound alone is a recording in every container, and loads no encoder or speech model', async ({
  page,
}) => {
  await useTinyModels(page, ['text']);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('./');
  await openFiles(page, textFile('game.txt', SHORT_GAME));
  for (const name of ['tone.wav', 'tone.m4a', 'tone.mp3', 'tone.ogg', 'tone.opus', 'sound-only.mp4']) {
    await openFiles(page, { name, mimeType: '', buffer: readFileSync(`${CLIPS}/${name}`) });
    await expect(page.getByRole('region', { name: 'Video' })).toContainText(`Sound alone: ${name}`);
    await expectStatus(page, 'done');
    await expect
      .poll(() => page.locator('video').evaluate(({ duration }: HTMLVideoElement) => duration))
      .toBeGreaterThan(0);
  }
  expect(fetched.filter((url) => /models\/(speech|video)\/.*onnx/.test(url))).toEqual([]);
});

test.describe('with the speech model', () => {
  test.beforeEach(() => test.skip(!hasSpeechModel(), 'The hub could not be reached.'));

  test('a recording alone gives lines, named voices, claims and votes', async ({ page }) => {
    await page.goto('./');
    await openFiles(page, `${SPEECH_FIXTURES}/round.wav`);
    await expect(page.getByText(/downloads a speech model of \d\d\.\d MB.*takes about/s)).toBeVisible();
    await page.getByLabel('How many play').fill('3');
    await page.getByRole('button', { name: 'Transcribe' }).click();
    await expect(utterances(page)).toHaveCount(6, { timeout: 150_000 });
    await expectStatus(page, 'done');

    await page.getByRole('button', { name: 'Play Voice 2' }).click();
    const paused = () =>
      page.locator('video').evaluate(({ paused, currentTime }: HTMLVideoElement) => paused && currentTime);
    await expect.poll(paused).toBeGreaterThan(10);
    expect(await paused()).toBeLessThan(12.5);
    for (const name of ['Anna?', 'Ben?']) await page.getByRole('button', { name }).click();
    await page.getByLabel('Who is Voice 3?').fill('Gus');
    await page.keyboard.press('Enter');
    await expect(utterances(page).nth(3)).toContainText(/Anna.*claims Seer.*accuses Ben/s);
    await showTab(page, 'Sound');
    await expect(page.getByRole('img', { name: /waveform/ })).toBeVisible();
    await expectAccessible(page);
    const [game] = (await savedAnalysis(page)).games;
    expect(game.utterances[5]).toMatchObject({ speaker: 'Gus', recognised: true });
    expect(game.votes.full).toHaveLength(6);
  });

  test('no sound track, a missing codec and another language each get their cause', async ({ page }) => {
    await useTinyModels(page);
    await page.goto('./');
    for (const [path, cause] of [
      [`${CLIPS}/vp8.webm`, /has no sound track/],
      [`${CLIPS}/tone-ac3.mp4`, /"ac3" sound, which this browser cannot decode/],
      [`${SPEECH_FIXTURES}/german.ogg`, /sounds like German/],
    ] as const) {
      await openFiles(page, path);
      await expect(
        page
          .getByRole('alert')
          .filter({ hasText: cause })
          .or(page.locator(`video[aria-label="${path.split('/').at(-1)}"]`)),
      ).toBeVisible();
      await page.getByRole('button', { name: 'Transcribe' }).click();
      await expect(page.getByRole('alert').filter({ hasText: cause }).first()).toBeVisible({
        timeout: 150_000,
      });
    }
  });
});
