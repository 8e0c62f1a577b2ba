import { expect, test } from '@playwright/test';
import { expectAccessible } from './accessible';
import { openGame, SHORT_GAME } from './helpers';
import { useTinyModels } from './models';

test("follows the selected utterance's own tokens, context and probabilities", async ({ page }) => {
  await openGame(page, `${SHORT_GAME}Maren (00:11): Agreed.\nIlse (00:13): Who did you rob?\n`);
  await page.getByRole('button', { name: 'How it works' }).click();
  const itemsOf = (step: string) => page.getByRole('group', { name: step }).getByRole('listitem');
  await expect(itemsOf('Earlier lines')).toHaveText(/first utterance/);

  for (let step = 0; step < 6; step++) await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(itemsOf('Tokens')).toContainText(['who', 'did', 'you', 'rob', '?']);
  await expect(itemsOf('Earlier lines')).toHaveText([
    /What did/,
    /is a werewolf/,
    /all night/,
    /all vote/,
    /Agreed/,
  ]);
  await expect(itemsOf('Attention')).toHaveText([/other/, /other/, /other/, /same/, /other/]);
  for (const name of ['Base probabilities', '+C probabilities']) {
    const chosen = page
      .getByRole('list', { name })
      .getByRole('listitem')
      .filter({ hasText: 'above its threshold' });
    await expect(chosen).toHaveText([/Interrogation/]);
  }
  await expect(page.getByRole('region', { name: '+V' })).toContainText('This game has no video');
  await expectAccessible(page);
});

test('offers the sample when no game is open, and shows its frames', async ({ page }) => {
  await useTinyModels(page);
  await page.goto('./');
  await page.getByRole('button', { name: 'How it works' }).click();
  await page.getByRole('button', { name: 'Walk through the sample game' }).click();
  await expect(page.getByRole('list', { name: 'Base probabilities' })).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('group', { name: 'Frames' }).locator('canvas, img').first()).toBeVisible({
    timeout: 90_000,
  });
});
