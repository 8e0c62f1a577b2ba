import { expect, test } from '@playwright/test';
import { expectAccessible } from './accessible';
import { formatTime } from '../../src/game/clock';
import { openFiles, openGame, showTab, textFile } from './helpers';
import { useTinyModels, withholdModels } from './models';
import { labelsOf, pressOn, rows, selectedRow, transcript } from './transcript-helpers';

test('labels by key, apart from the predictions, with undo and redo', async ({ page }) => {
  await openGame(page);
  const predicted = rows(page).nth(1).locator('.predicted');
  await expect(predicted).toContainText(/Interrogation\s+\d+%/);
  const before = await predicted.textContent();
  await pressOn(page, 1, '6', '2');
  await expect(labelsOf(page, 1)).toHaveText(['Accusation', 'Evidence']);
  expect(await predicted.textContent()).toBe(before);

  await pressOn(page, 2, '0');
  await expect(labelsOf(page, 2)).toHaveText(['No Strategy']);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(labelsOf(page, 1)).toHaveText(['Evidence']);
  await expect(selectedRow(page)).toContainText('What did you see?');
  await page.keyboard.press('Control+Shift+z');
  await expect(labelsOf(page, 1)).toHaveCount(2);
  await page.keyboard.press('a');
  await expect(labelsOf(page, 1)).toHaveText(['Interrogation']);

  for (const key of 'uauauauau') await page.keyboard.press(key);
  await expect(transcript(page).getByRole('alert')).toHaveText('Every listed utterance is labelled.');
  await expectAccessible(page, '[aria-label=Transcript]', 'section[aria-label=Players]');
});

test('edits with live predictions in one undo step; splits, joins, inserts and deletes', async ({ page }) => {
  await openGame(page);
  const text = transcript(page).getByLabel('Text', { exact: true });
  const editor = transcript(page).getByRole('group', { name: 'Edit the utterance' });
  await pressOn(page, 1, 'e', 'Control+a');
  await page.keyboard.type('I am the robber.');
  await expect(editor).toContainText('Identity Declaration');
  await editor.getByLabel('Start').fill('soon');
  await page.keyboard.press('Enter');
  await expect(transcript(page).getByRole('alert')).toContainText('"soon" is not a time');
  await editor.getByLabel('Start').fill('0:04');
  await page.keyboard.press('Enter');
  await expect(rows(page).nth(1)).toContainText(/0:04.*Identity Declaration.*I am the robber/s);
  await page.keyboard.press('Control+z');
  await expect(rows(page).nth(1)).toContainText(/0:03.*What did you see/s);

  await pressOn(page, 3, 'e');
  await text.evaluate((area: HTMLTextAreaElement) => area.setSelectionRange(12, 12));
  await page.keyboard.press('Control+Enter');
  await expect(selectedRow(page).locator('p')).toHaveText('I was a villager all night.');
  await pressOn(page, 3, 'j');
  await expect(selectedRow(page).locator('p')).toHaveText("No, I'm not. I was a villager all night.");

  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  await page.keyboard.press('i');
  await text.fill(markup);
  await pressOn(page, 0);
  await expect(rows(page).nth(4).locator('p')).toHaveText(markup);
  await transcript(page).getByRole('searchbox').fill('<B>bold');
  await expect(rows(page).locator('mark')).toHaveText('<b>bold');
  await expect(transcript(page).locator('img, p b')).toHaveCount(0);
  await transcript(page).getByRole('button', { name: 'Show all' }).click();
  await pressOn(page, 4, 'Delete');
  await expect(rows(page)).toHaveCount(5);
});

test('filters by player and strategy, and keys stay within the filter', async ({ page }) => {
  await useTinyModels(page);
  await openGame(page);
  await page.getByRole('button', { name: 'Filter' }).click();
  await transcript(page).getByLabel('Filter by strategy').selectOption('Interrogation');
  await expect(rows(page)).toContainText(['What did you see?']);
  await transcript(page).getByLabel('Filter by strategy').selectOption('Not labelled yet');
  await transcript(page).getByLabel('Filter by player').selectOption('Maren');
  await pressOn(page, 0, '1', '6');
  await expect(labelsOf(page, 0)).toHaveText(['Identity Declaration', 'Evidence']);
  await page.keyboard.press('ArrowDown');
  await expect(selectedRow(page)).toContainText('Tobin is a werewolf.');
  await expect(rows(page)).toHaveCount(1);
});

test('assigns speakers by key, then roles, votes, a rename and a merge', async ({ page }) => {
  await withholdModels(page);
  const cues = ['good morning', 'who was the seer', 'that was me', 'prove it'];
  await page.goto('./');
  const srt = cues.map((cue, at) => `${at + 1}\n00:00:${at}0,000 --> 00:00:${at}2,000\n${cue}\n`).join('\n');
  await openFiles(page, textFile('table.srt', srt));
  await transcript(page).getByRole('button', { name: 'Assign speakers' }).click();
  for (const name of ['Maren', 'Tobin', 'Marin']) {
    await page.keyboard.press('n');
    await page.keyboard.type(`${name}\n`);
  }
  await page.keyboard.press('2');
  await expect(rows(page).locator('b')).toHaveText(['Maren', 'Tobin', 'Marin', 'Tobin']);

  await showTab(page, 'Players');
  const players = page.getByRole('region', { name: 'Players', exact: true });
  await players.getByLabel('Starting role of Marin').selectOption('Seer');
  await players.getByLabel('Tobin voted for').selectOption('Marin');
  await players.getByLabel('Name of Marin').fill('Maren');
  await page.keyboard.press('Enter');
  await expect(players.getByLabel('Starting role of Maren')).toHaveValue('Seer');
  await expect(players.getByLabel('Tobin voted for')).toHaveValue('Maren');
  await expect(rows(page).locator('b')).toHaveText(['Maren', 'Tobin', 'Maren', 'Tobin']);

  await players.getByLabel('Title').fill('Second night');
  await players.getByLabel('New player').fill('Ilse');
  await page.keyboard.press('Enter');
  await expect(players.getByLabel('Ilse plays')).toBeChecked();
  await expect(page).toHaveTitle(/Second night/);
  await players.getByRole('button', { name: 'Undo' }).click();
  await players.getByRole('button', { name: 'Undo' }).click();
  await expect(players.getByLabel('Title')).toHaveValue('table');
});

for (const count of [300, 10_000]) {
  test(`follows the playhead through ${count} utterances, but not against the user`, async ({ page }) => {
    await useTinyModels(page);
    const lines = Array.from({ length: count }, (_, at) => `Maren (${formatTime(at)}): This is line ${at}.`);
    await page.goto('./');
    await openFiles(page, textFile('long.txt', lines.join('\n')));
    await expect(rows(page).first()).toBeVisible();
    if (count === 300) await expect(rows(page)).toHaveCount(count);
    else expect(await rows(page).count()).toBeLessThan(60);

    await transcript(page)
      .getByRole('searchbox')
      .fill(`line ${count - 200}.`);
    await page.keyboard.press('Enter');
    await transcript(page).getByRole('searchbox').fill('');
    await page.keyboard.press('Escape');
    await expect(selectedRow(page)).toContainText(`line ${count - 200}.`);
    await expect(selectedRow(page)).toBeInViewport();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.keyboard.press(' ');
    await expect(selectedRow(page)).not.toContainText(`line ${count - 200}.`);
    await selectedRow(page).hover();
    await page.mouse.wheel(0, -3000);
    const back = transcript(page).getByRole('button', { name: 'Back to the playhead' });
    await expect(back).toBeVisible();
    await page.waitForTimeout(1200);
    await back.click();
    await expect(selectedRow(page)).toBeInViewport();
  });
}
