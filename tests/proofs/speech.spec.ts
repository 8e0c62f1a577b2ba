import { expect, test } from '@playwright/test';
import { openFiles, savedAnalysis, utterances } from '../browser/helpers';
import { useTinyModels } from '../browser/models';
import { SPEECH_FIXTURES } from '../support/speech';

test('WebGPU hears the same words, times and voices as wasm', async ({ browser }) => {
  const heard = [];
  for (const backend of ['wasm', 'webgpu']) {
    const page = await browser.newPage();
    await useTinyModels(page);
    await page.goto(`./?backend=${backend}`);
    await openFiles(page, `${SPEECH_FIXTURES}/round.wav`);
    await page.getByRole('button', { name: 'Transcribe' }).click();
    await utterances(page).first().waitFor({ timeout: 0 });
    await page.locator('main[data-status=done]').waitFor({ timeout: 0 });
    await expect(page.getByText(/runs in wasm instead/)).toHaveCount(0);
    const lines: Record<string, unknown>[] = (await savedAnalysis(page)).games[0].utterances;
    heard.push(lines.map(({ speaker, start, end, text }) => ({ speaker, start, end, text })));
    await page.close();
  }
  expect(heard[0]).toHaveLength(6);
  expect(heard[1]).toEqual(heard[0]);
});
