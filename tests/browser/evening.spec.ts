import { expect, test } from '@playwright/test';
import { formatTime } from '../../src/game/clock';
import { smallEvening } from '../support/evening';
import { expectAccessible } from './accessible';
import { openGame, utterances } from './helpers';
import { useTinyModels } from './models';

test('an evening is cut where the user says, and is whole again after a reload', async ({ page }) => {
  await useTinyModels(page, ['text']);
  const lines = smallEvening().utterances.map(
    ({ speaker, start, text }) => `${speaker} (${formatTime(start!)}): ${text}`,
  );
  await openGame(page, lines.join('\n'));
  await page.getByRole('button', { name: 'Cut into games…' }).click();
  await page
    .getByRole('group', { name: /^Left out/ })
    .first()
    .getByRole('button', { name: 'A line later' })
    .click();
  await page.getByRole('dialog').getByRole('checkbox').last().uncheck();
  await expectAccessible(page, 'dialog');
  await page.getByRole('button', { name: 'Make 2 games' }).click();
  await expect(utterances(page)).toHaveCount(8);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: 'Undo the cuts' }).click();
  await expect(utterances(page)).toHaveCount(lines.length);
});
