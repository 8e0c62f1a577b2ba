import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

export async function showView(page: Page, name: 'Game' | 'Fusion') {
  await page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
}

/** The text of the newest head's file. */
export async function exportHead(page: Page) {
  const heads = page.getByRole('region', { name: 'Heads' });
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    heads
      .getByRole('button', { name: /^Export/ })
      .first()
      .click(),
  ]);
  return readFile(await saved.path(), 'utf8');
}
