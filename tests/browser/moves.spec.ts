import { expect, test } from '@playwright/test';
import { withMoves } from '../support/moves';
import { smallGame } from '../support/small-game';
import { expectAccessible } from './accessible';
import { openFiles, showTab, textFile } from './helpers';
import { withholdModels } from './models';
import { expectSaved, pressOn, rows, selectedRow } from './transcript-helpers';

test('moves are given by key, show on the board and in the matrix, seek, and are kept', async ({ page }) => {
  await withholdModels(page);
  await page.goto('./');
  const games = [withMoves(smallGame(), { 2: 'claim Seer; accuse Tobin', 3: 'accuse Tobin' })];
  await openFiles(
    page,
    textFile('game.json', JSON.stringify({ format: 'werewolf-lens', version: 1, games })),
  );
  await showTab(page, 'Claims');
  const board = page.getByRole('region', { name: 'Claims' });
  await expect(board.getByRole('button', { name: /Seer/ })).toBeInViewport();

  await pressOn(page, 3, 'm', '1', 's', 'Enter', '6', 'm', 'Enter', 'i', 'Enter', 'Escape');
  await expect(selectedRow(page).locator('.move')).toHaveText(['claims Seer', 'swapped Maren and Ilse']);
  await expect(board).toContainText('2 claim Seer');
  await expect(board.getByRole('row', { name: /^Ilse/ })).toContainText('Seer from Maren');
  await page.keyboard.press('Control+z');
  await expect(selectedRow(page).locator('.move')).toHaveText(['claims Seer']);

  await expectAccessible(page, 'section[aria-label=Claims]');

  await showTab(page, 'Who to whom');
  await page.getByRole('button', { name: 'Maren to Tobin: 2 accusations' }).press('Enter');
  const lines = page.getByRole('list', { name: 'Lines of Maren to Tobin' }).getByRole('button');
  await lines.first().click();
  await expect(selectedRow(page)).toContainText('I am the seer');
  await expect(page.getByRole('button', { name: 'Maren to Tobin: 1 accusation' })).toBeVisible();
  await expect(lines).toHaveCount(2);
  await page.keyboard.press('m');
  await expectAccessible(page, '[aria-label=Transcript]', 'section[aria-label="Who to whom"]');

  await expectSaved(page);
  await page.reload();
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByLabel('Filter by move').selectOption('Claim');
  await expect(rows(page)).toHaveText([/Maren.*claims Seer/s, /Tobin.*claims Seer/s]);
});
