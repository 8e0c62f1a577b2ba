import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from './accessible';
import { expectStatus, openFiles, SHORT_GAME, textFile } from './helpers';
import { useTinyModels } from './models';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();

async function saved(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await press(page, button);
  return readFileSync(await (await download).path());
}

test('games without roles or tags become a table by role and condition, and tidy files', async ({ page }) => {
  await useTinyModels(page);
  await page.goto('./');
  await openFiles(
    page,
    [1, 2, 3].map((number) => textFile(`game ${number}.txt`, `${SHORT_GAME}Ilse (00:12): Round ${number}.`)),
  );
  await expectStatus(page, 'done');
  await press(page, 'Compare');
  await press(page, /^Run the model/);

  await press(page, 'Roles and tags');
  await page.getByLabel('Value').fill('online');
  await press(page, 'Tag 3 games');
  await page.getByRole('group', { name: 'game 3' }).getByLabel('condition').fill('table');
  await page.keyboard.press('Enter');
  for (const number of [1, 2, 3])
    await page
      .getByRole('group', { name: `game ${number}` })
      .getByLabel('Starting role of Maren')
      .selectOption('Seer');
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  await page.getByLabel('Group by, 2').selectOption('condition');
  const table = page.getByRole('table', { name: 'Strategies by starting role and condition' });
  await expect(table.getByRole('row', { name: /^Seer, online 2 games, 1 player, 4 lines/ })).toContainText(
    /\[[\d.]+, [\d.]+\]/,
  );
  await expect(table.getByRole('row', { name: /^Seer, table 1 game/ })).toContainText('no interval');
  await expect(page.getByRole('img', { name: /rates with 95% intervals/ }).locator('circle')).toHaveCount(
    4 * 7,
  );
  await expectAccessible(page, 'main');
  expect(String(await saved(page, 'Save as CSV'))).toContain(
    '\nSeer,online,strategy,Accusation,model,utterance,2,1,4,',
  );

  await press(page, 'Export');
  await page.getByLabel('Pseudonyms').check();
  expect(strFromU8(unzipSync(await saved(page, 'Tidy tables'))['games.csv']!)).toContain(',Game 3,table,');
  const workbook = unzipSync(await saved(page, 'Excel workbook'));
  expect(strFromU8(workbook['xl/sharedStrings.xml']!)).toContain('P2 is a werewolf.');
});
