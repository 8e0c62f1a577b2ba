import { expect, test, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectStatus, openFiles, openGame, SHORT_GAME, textFile } from './helpers';
import { useTinyModels, withholdModels } from './models';
import { expectSaved, labelsOf, pressOn, rows } from './transcript-helpers';

const gameChoices = (page: Page) => page.getByLabel('Game', { exact: true }).locator('option');
const storedGames = (page: Page) => page.getByRole('list', { name: 'Stored games' }).getByRole('listitem');
const openSettings = (page: Page) => page.getByRole('button', { name: 'Settings' }).click();

async function drop(page: Page, name = 'game.txt') {
  await openFiles(page, textFile(name, SHORT_GAME));
  await expect(rows(page)).toHaveCount(5);
}

async function start(page: Page) {
  await page.goto('./');
  await drop(page);
  await expectSaved(page);
}

test('work, mode and thresholds are back after a reload that comes with the edit', async ({ page }) => {
  await useTinyModels(page);
  await openGame(page);
  await openFiles(page, {
    name: 'table.mp4',
    mimeType: 'video/mp4',
    buffer: await readFile('tests/fixtures/video/plain.mp4'),
  });
  await page.getByRole('button', { name: 'Line alone Base', exact: true }).click();
  const threshold = page.getByRole('slider', { name: /Accusation/ }).first();
  await threshold.press('End');
  const moved = await threshold.inputValue();
  await pressOn(page, 1);
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    // IndexedDB never gets this edit.
    IDBObjectStore.prototype.put = () => new Promise(() => undefined) as never;
    dispatchEvent(new KeyboardEvent('keydown', { key: '5' }));
    location.reload();
  });
  await reloaded;
  await expect(labelsOf(page, 1)).toHaveText(['Defense']);
  await expect(page.getByText('Drop in table.mp4 again')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Line alone Base', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect(threshold).toHaveValue(moved);
  await expectSaved(page);
  await expect(gameChoices(page)).toHaveCount(0);
});

test('work is back after the tab crashes', async ({ page, context }) => {
  await withholdModels(page);
  await start(page);
  const devtools = await context.newCDPSession(page);
  await pressOn(page, 2, '2');
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => undefined);
  await crashed;
  const next = await context.newPage();
  await next.goto('./');
  await expect(labelsOf(next, 2)).toHaveText(['Accusation']);
});

test('a slow restore does not push aside a file dropped meanwhile', async ({ page }) => {
  await withholdModels(page);
  await start(page);
  await page.addInitScript(() => {
    // A transaction that stays busy holds up the restore.
    const opening = indexedDB.open('werewolf-lens-work');
    opening.onsuccess = () => {
      const store = opening.result.transaction('games', 'readwrite').objectStore('games');
      const spin = () => document.title.includes('later') || (store.count().onsuccess = spin);
      spin();
    };
  });
  await page.reload();
  await drop(page, 'later.txt');
  await expect(gameChoices(page)).toHaveText(['game', 'later']);
  await expect(page).toHaveTitle(/later/);
});

test('the same file again replaces an untouched copy and spares a corrected one', async ({ page }) => {
  await withholdModels(page);
  await start(page);
  await pressOn(page, 0, '2');
  await drop(page);
  await expect(page.getByText('You have corrected "game" before')).toBeVisible();
  await expect(labelsOf(page, 0)).toHaveText(['Accusation']);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await drop(page);
  await page.getByRole('button', { name: 'Open it without the corrections' }).click();
  await expect(labelsOf(page, 0)).toHaveCount(0);
  await expect(gameChoices(page)).toHaveText([/game \(corrected\)/, /game \(uncorrected\)/]);
  await openSettings(page);
  await expect(storedGames(page)).toHaveCount(2);
});

test('a closed game stays stored until it is deleted; a link does not show it', async ({ page }) => {
  await start(page);
  await pressOn(page, 0, '2');
  await expectSaved(page);
  await page.goto('./?visit=2#anything');
  await openSettings(page);
  await expect(page.getByRole('button', { name: 'Close game', exact: true })).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  await storedGames(page).getByRole('button', { name: 'Close game' }).click();
  await storedGames(page).getByRole('button', { name: 'Show game' }).click();
  await expect(labelsOf(page, 0)).toHaveText(['Accusation']);

  await expectStatus(page, 'done');
  await openSettings(page);
  for (const model of ['Persuasion strategies', 'Moves'])
    await page.getByRole('button', { name: `Delete Model files: ${model}` }).click();
  await expect(page.getByRole('button', { name: 'Delete Model files' })).toHaveCount(0);
  await storedGames(page).getByRole('button', { name: 'Delete game' }).click();
  await storedGames(page).getByRole('button', { name: 'Delete for good?' }).click();
  await expect(page.getByText('No games are stored.')).toBeVisible();
  await page.goto('./');
  await openSettings(page);
  await expect(page.getByText('No games are stored.')).toBeVisible();
});

test("two tabs show each other's corrections", async ({ page, context }) => {
  await withholdModels(page);
  await start(page);
  const second = await context.newPage();
  await second.goto('./');
  await pressOn(second, 1, '3');
  await expect(labelsOf(page, 1)).toHaveText(['Interrogation']);
  await pressOn(page, 0, '1');
  await expect(labelsOf(second, 0)).toHaveText(['Identity Declaration']);
  await expect(gameChoices(page)).toHaveCount(0);
});

test('two tabs that miss each other keep both versions', async ({ page, context }) => {
  await withholdModels(page);
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await start(page);
  const second = await context.newPage();
  await second.goto('./');
  await pressOn(second, 1, '3');
  await expectSaved(second);
  await pressOn(page, 0, '1');
  await expect(page.getByText('Both versions are kept')).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(labelsOf(page, 0)).toHaveText(['Identity Declaration']);
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'game' });
  await expect(labelsOf(page, 1)).toHaveText(['Interrogation']);
  await expect(labelsOf(page, 0)).toHaveCount(0);
});

test('full storage is reported, and saving goes on when there is room', async ({
  page,
  context,
  baseURL,
}) => {
  await withholdModels(page);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL!);
  await page.goto('./');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await drop(page);
  await expectSaved(page, 'failed');
  await expect(page.getByText("the browser's storage is full")).toBeVisible();
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.getByRole('button', { name: 'Not saved' }).click();
  await expectSaved(page);
  await expect(page.getByText('Your work is not saved')).toHaveCount(0);
});

test('without storage the page works, offers a file, and warns before closing', async ({ page }) => {
  await useTinyModels(page);
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await openGame(page);
  await pressOn(page, 0, '2');
  await expect(page.getByRole('alert')).toContainText('gives the page no storage');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const saved = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(saved.games[0].utterances[0].labels).toEqual(['Accusation']);

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const dialog = await asking;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});
