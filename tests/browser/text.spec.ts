import { expect, test, type Page } from '@playwright/test';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  expectBackend,
  expectStatus,
  nodesLeftToCpu,
  openFiles,
  openGame,
  savedAnalysis,
  textFile,
  utterances,
} from './helpers';
import { useTinyModels } from './models';

const probabilitiesIn = async (page: Page): Promise<number[]> =>
  (await savedAnalysis(page)).games[0].utterances.flatMap(({ probabilities }) =>
    Object.values(probabilities),
  );

test('WebGPU and wasm agree within 0.01, and no node is left to the CPU', async ({ page }) => {
  const game =
    'Maren (00:01): I am the seer.\nTobin (00:03): Who did you see?\nIlse (00:04): Vote for Zoë 🐺\n';
  const logged: string[] = [];
  page.on('console', (message) => logged.push(message.text()));
  await openGame(page, game, './?backend=wasm');
  await expectBackend(page, 'wasm');
  const inWasm = await probabilitiesIn(page);

  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('dialog')).toContainText('Runs on wasm');
  await page.getByLabel('Back end').selectOption('webgpu');
  await page.keyboard.press('Escape');
  await expectBackend(page, 'webgpu');
  await expectStatus(page, 'done');
  const onWebGpu = await probabilitiesIn(page);
  await expectBackend(page, 'webgpu');
  expect(onWebGpu).toHaveLength(18);
  onWebGpu.forEach((value, index) => expect(Math.abs(value - inWasm[index]!)).toBeLessThan(0.01));
  expect(nodesLeftToCpu(logged)).toEqual([]);
});

test('modes, thresholds, typed sentences and word influence', async ({ page }) => {
  await openGame(page);
  const first = utterances(page).first();
  await expect(first).toContainText(/Identity Declaration\s*\d+%/);

  const inContext = await probabilitiesIn(page);
  await page.getByRole('button', { name: 'Line alone Base', exact: true }).click();
  expect((await savedAnalysis(page)).model.mode).toBe('base');
  expect(await probabilitiesIn(page)).not.toEqual(inContext);

  const accusation = utterances(page).nth(2);
  await expect(accusation).toContainText('Accusation');
  await page.getByLabel('Threshold for Accusation').fill('0.99');
  await expect(accusation).not.toContainText('Accusation');
  await page.getByRole('button', { name: 'Reset thresholds' }).click();
  await expect(accusation).toContainText('Accusation');

  await page.getByLabel('Try a sentence').pressSequentially('Who did you rob?');
  await expect(page.getByLabel('Its strategies')).toContainText('Interrogation');

  await accusation.click();
  await page.getByRole('button', { name: 'Which words drove Accusation' }).click();
  await expect(page.getByRole('region', { name: 'Selected utterance' })).toContainText(/werewolf\.\+\d+/);
});

test('a bad model folder is refused and the shipped model stays; a good one is used', async ({
  page,
}, info) => {
  await useTinyModels(page);
  const [bad, good] = [info.outputPath('bad'), info.outputPath('good')];
  mkdirSync(bad, { recursive: true });
  writeFileSync(join(bad, 'notes.txt'), 'No model here.');
  cpSync('tests/fixtures/tiny-models/strategy', good, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(good, 'manifest.json'), 'utf8'));
  writeFileSync(join(good, 'manifest.json'), JSON.stringify({ ...manifest, id: 'my-own' }));

  await openGame(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  const settings = page.getByRole('dialog');
  await settings.getByLabel('Text model folder').setInputFiles(bad);
  await expect(settings).toContainText('The folder has no manifest.json. The present model stays.');
  await expectStatus(page, 'done');
  await settings.getByLabel('Text model folder').setInputFiles(good);
  await expect(settings).toContainText('Your model my-own');
  await page.keyboard.press('Escape');
  expect((await savedAnalysis(page)).model.id).toBe('my-own');
});

test('a transcript that is not English gets a notice', async ({ page }) => {
  await useTinyModels(page);
  await page.goto('./');
  const german =
    'Maren (00:01): Ich bin die Seherin und habe mir seine Karte angesehen.\nTobin (00:04): Das stimmt doch gar nicht.\n';
  await openFiles(page, textFile('spiel.txt', german));
  await expect(page.getByText('does not look like English')).toBeVisible();
});
