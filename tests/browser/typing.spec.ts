import { expect, test } from '@playwright/test';
import { readLink } from '../../src/formats/sharing/link';
import { openFiles, SHORT_GAME, showTab, textFile } from './helpers';
import { pressOn, rows, selectedRow, transcript } from './transcript-helpers';

test.beforeEach(async ({ page }) => {
  // Nothing here needs a prediction.
  await page.route('**/*.onnx*', () => undefined);
  await page.goto('./');
  await openFiles(page, textFile('game.txt', SHORT_GAME));
  await expect(rows(page)).toHaveCount(5);
});

test('typing goes on while the game plays, and is seen by Share, a drop and a reload', async ({ page }) => {
  await pressOn(page, 0, 'e', 'Control+a');
  await page.keyboard.type('I am ');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(selectedRow(page)).not.toContainText('I am');
  await page.keyboard.type('an');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.type(' idiot');

  await page.getByRole('button', { name: 'Share' }).click();
  const link = page.getByRole('dialog').locator('input[readonly]');
  await expect(link).toHaveValue(/game=/);
  const shared = await readLink(new URL(await link.inputValue()).hash);
  expect(shared).toHaveProperty('shared.game.utterances.0.text', 'I am an idiot');
  await page.keyboard.press('Escape');

  await transcript(page).getByLabel('Text', { exact: true }).pressSequentially('!');
  await openFiles(page, textFile('other.txt', 'Ada: Hello.\nBen: Good evening.'));
  await expect(rows(page)).toHaveCount(2);
  await page.keyboard.type('is 1');
  await expect(transcript(page).locator('.tools')).toHaveCount(0);

  await showTab(page, 'Players');
  await page.getByLabel('Title').fill('Second night');
  await page.reload();
  await showTab(page, 'Players');
  await expect(page.getByLabel('Title')).toHaveValue('Second night');
  await page.getByLabel('Game', { exact: true }).selectOption('game');
  await expect(rows(page).first()).toContainText('I am an idiot!');
});

test('the focus survives a rename and a clicker, and a role can be undone', async ({ page }) => {
  await showTab(page, 'Players');
  await page.getByLabel('Name of Tobin').fill('Player 2');
  await page.keyboard.press('Tab');
  const role = page.getByLabel('Starting role of Player 2');
  await expect(role).toBeFocused();
  await page.keyboard.type('Seer');
  await expect(role).toHaveValue('Seer');
  await page.keyboard.press('Control+z');
  await expect(role).toHaveValue('');

  await page.getByRole('button', { name: 'Present', exact: true }).click();
  const sentence = page.getByRole('textbox', { name: 'Try a sentence' });
  await expect(page.getByRole('button', { name: 'Plan' })).toBeVisible();
  await page.keyboard.press('t');
  await expect(sentence).toBeFocused();
  await page.keyboard.type('Who ');
  // The field goes, and the rest of the sentence must not be taken for keys: `p` would end the talk.
  await page.keyboard.press('PageUp');
  await page.keyboard.type('swapped.');
  await page.keyboard.press('Enter');
  await page.keyboard.press('t');
  await expect(sentence).toHaveValue('Who ');
});
