import { expect, test, type Page } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { expectStatus, openFiles, openGame, savedAnalysis, textFile, utterances } from './helpers';
import { useTinyModels, withholdModels } from './models';

const SAMPLES = 'tests/fixtures/transcripts';
const ONE_LINE = 'Ada (00:01): I am the Seer.';
const clip = (name: string) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: readFileSync('tests/fixtures/video/plain.mp4'),
});
const gameChoice = (page: Page) => page.getByRole('combobox', { name: 'Game', exact: true });

async function expectAccessibleDialog(page: Page) {
  await expectAccessible(page, 'dialog');
}

test('every sample opens in one drop, and is saved as expected', async ({ page }) => {
  await useTinyModels(page);
  const expected: Record<string, { text: string }[]> = JSON.parse(
    readFileSync(`${SAMPLES}/expected.json`, 'utf8'),
  );
  const names = readdirSync(SAMPLES).filter((name) => name in expected && !name.includes('unpunctuated'));
  await page.goto('./');
  await openFiles(
    page,
    names.map((name) => `${SAMPLES}/${name}`),
  );
  await expectStatus(page, 'done');

  await page.getByRole('button', { name: 'Show details' }).click();
  await expect(page.getByRole('row', { name: /Transcribed by/ })).toContainText('19');
  await expectAccessibleDialog(page);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('radio', { name: /^All/ }).check();
  await expectAccessibleDialog(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Analysis file' }).click();
  const { games } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(games).toMatchObject(names.map((name) => ({ utterances: expected[name] })));
});

test('a bad file leaves the game as it was, and does not stop a good one', async ({ page }) => {
  await useTinyModels(page);
  await openGame(page);
  const bad = textFile('bad.csv', 'speaker,time,text\nAda,0:01,"Never closed\nBen,0:02,No.');
  await openFiles(page, bad);
  await expectStatus(page, 'error');
  await expect(page.getByRole('alert')).toContainText('bad.csv, line 2: A cell opens a double quote');
  await expect(utterances(page)).toHaveCount(5);

  await openFiles(page, [bad, textFile('good.txt', ONE_LINE)]);
  await expect(utterances(page)).toHaveCount(1);
  await expectStatus(page, 'error');
  await openFiles(page, textFile('better.txt', `${ONE_LINE}\nBen (00:03): No.`));
  await expectStatus(page, 'done');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an ambiguous table is read as the user says, and exports read back', async ({ page }) => {
  await useTinyModels(page);
  await page.goto('./');
  await openFiles(
    page,
    textFile(
      'notes.csv',
      'a,b,c,d\nAda,0:03,She leans in.,=I am <b>the</b> Seer.\nBen,0:08,He looks away.,Are you?',
    ),
  );
  await expect(page.getByRole('dialog')).toContainText('could each hold the text');
  await expectAccessibleDialog(page);
  await page.getByLabel('Column 4').selectOption('Text');
  await expect(page.getByRole('button', { name: 'Read the table' })).toBeDisabled();
  await page.getByLabel('Column 3').selectOption('Leave out');
  await page.getByRole('button', { name: 'Read the table' }).click();
  await expectStatus(page, 'done');
  await expect(utterances(page).first()).toContainText('=I am <b>the</b> Seer.');

  for (const format of ['CSV', 'ELAN']) {
    await page.getByRole('button', { name: 'Export' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: format, exact: true }).click();
    await page.keyboard.press('Escape');
    await openFiles(page, await (await download).path());
    await expectStatus(page, 'done');
  }
  const [game] = (await savedAnalysis(page)).games;
  expect(game.utterances[0]).toMatchObject({
    speaker: 'Ada',
    start: 3,
    text: '=I am <b>the</b> Seer.',
    labels: null,
  });
});

test('pasted text stays in its dialog until it can be read', async ({ page }) => {
  await withholdModels(page);
  await page.goto('./');
  await page.getByRole('button', { name: 'Paste a transcript' }).click();
  const box = page.getByRole('textbox', { name: /^Transcript/ });
  await expect(box).toBeFocused();
  await box.fill('WEBVTT');
  await page.getByRole('button', { name: 'Read it' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('has no cues');
  await box.fill('Ada: I am the Seer.\nBen: Are you?');
  await page.getByRole('button', { name: 'Read it' }).click();
  await expect(utterances(page)).toHaveCount(2);
});

test('a dropped folder’s videos pair with its games by name', async ({ page }, { outputDir }) => {
  await useTinyModels(page);
  const folder = `${outputDir}/night`;
  mkdirSync(`${folder}/videos`, { recursive: true });
  for (const name of ['game 1.txt', 'game 2.txt'])
    writeFileSync(`${folder}/${name}`, `${ONE_LINE} In ${name}.`);
  writeFileSync(`${folder}/videos/Game_2.mp4`, clip('').buffer);
  writeFileSync(`${folder}/.DS_Store`, Buffer.alloc(100));
  await page.goto('./');
  await expectStatus(page, 'idle');
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  }
  await expect(utterances(page)).toContainText('In game 2');
  await expect(page.locator('video')).toBeVisible();
  await expectStatus(page, 'done');
  await gameChoice(page).selectOption({ label: 'game 1' });
  await expect(page.locator('video')).toHaveCount(0);
});
