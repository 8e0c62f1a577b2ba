import { expect, type Page } from '@playwright/test';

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
