import { expect, type Page } from '@playwright/test';

export const transcript = (page: Page) => page.getByRole('region', { name: 'Transcript', exact: true });
export const rows = (page: Page) => transcript(page).getByRole('listitem');
export const selectedRow = (page: Page) => transcript(page).locator('[aria-current]');
export const labelsOf = (page: Page, index: number) => rows(page).nth(index).locator('.label');

export async function pressOn(page: Page, index: number, ...keys: string[]) {
  await rows(page).nth(index).locator('p').click();
  for (const key of keys) await page.keyboard.press(key);
}

export async function expectSaved(page: Page, state: 'saved' | 'failed' = 'saved') {
  await expect(page.locator('[data-saved]')).toHaveAttribute('data-saved', state);
}
