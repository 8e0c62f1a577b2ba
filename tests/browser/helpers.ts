import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

export interface MadeFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const textFile = (name: string, text: string): MadeFile => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

export const SHORT_GAME = `Maren (00:01): I'm the seer, and I looked at Tobin's card.
Tobin (00:03): What did you see?
Maren (00:05): Tobin is a werewolf.
Tobin (00:07): No, I'm not. I was a villager all night.
Ilse (00:09): Let's all vote for Tobin.
`;

/** Through the page's first file input, as outside programs do. */
export async function openFiles(page: Page, files: string | string[] | MadeFile | MadeFile[]) {
  await page.locator('input[type=file][multiple]').first().setInputFiles(files);
}

export async function expectStatus(
  page: Page,
  status: 'idle' | 'working' | 'done' | 'error',
  timeout = 150_000,
) {
  await expect(page.locator('main')).toHaveAttribute('data-status', status, { timeout });
}

/** Loads the page, opens a transcript and waits for its predictions. */
export async function openGame(page: Page, text = SHORT_GAME, address = './') {
  await page.goto(address);
  await openFiles(page, textFile('game.txt', text));
  await expectStatus(page, 'done');
}

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

export async function expectBackend(page: Page, backend: 'wasm' | 'webgpu') {
  await expect(page.locator('main')).toHaveAttribute('data-backend', backend, { timeout: 150_000 });
}

export const utterances = (page: Page) =>
  page.getByRole('region', { name: 'Transcript' }).locator('.utterance');

/** The analysis file, saved as a user saves it. */
export async function savedAnalysis(page: Page) {
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^(Save|Export)/ })
    .click();
  const download = page.waitForEvent('download');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /analysis file/i })
    .click();
  const analysis = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  return analysis;
}

/** ONNX Runtime's warnings that part of a graph does not run on WebGPU. */
export const nodesLeftToCpu = (logged: string[]) =>
  logged.filter((line) => /not assigned to the preferred/.test(line));
