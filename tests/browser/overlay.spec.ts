import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { clip } from '../support/video-harness/serve';
import { expectAccessible } from './accessible';
import { expectStatus, openFiles, savedAnalysis, showTab, textFile, utterances } from './helpers';
import { useTinyModels } from './models';

const accuses = { kind: 'accuse', players: ['Tobin'], role: null };
const GAME = JSON.stringify({
  format: 'werewolf-lens',
  version: 1,
  games: [
    {
      title: 'Marked',
      players: [{ name: 'Maren', votedFor: 'Ilse' }, { name: 'Tobin' }, { name: 'Ilse' }],
      utterances: [
        { id: '1', speaker: 'Maren', start: 1, text: 'Tobin is a werewolf.', givenMoves: [accuses] },
        { id: '2', speaker: 'Tobin', start: 3, text: 'I am not.', givenMoves: [] },
        { id: '3', speaker: 'Ilse', start: 4, end: 4.5, text: 'Vote now.', givenMoves: [] },
      ],
    },
  ],
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const scene = (page: Page) => page.getByRole('img', { name: /^Players in the picture/ });

/** How far the overlay is from the picture that the player shows, in pixels. */
async function misfit(page: Page) {
  const shown = await page.locator('video').evaluate((video: HTMLVideoElement) => {
    const box = video.getBoundingClientRect();
    const scale = Math.min(box.width / video.videoWidth, box.height / video.videoHeight);
    const [width, height] = [scale * video.videoWidth, scale * video.videoHeight];
    return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
  });
  const drawn = (await scene(page).boundingBox())!;
  return Math.max(...Object.entries(shown).map(([side, value]) => Math.abs(value - drawn[side as 'x'])));
}

test('players are marked by click, drag and keyboard, and the turned picture then shows the game', async ({
  page,
}) => {
  await useTinyModels(page);
  await page.goto('./');
  const video = { name: 'marked.mp4', mimeType: '', buffer: readFileSync(clip('turned-90.mp4')) };
  await openFiles(page, [textFile('marked.json', GAME), video]);
  await expectStatus(page, 'done');

  await utterances(page).first().dblclick();
  await page.locator('video').evaluate((element: HTMLVideoElement) => element.play());
  await button(page, 'Mark players').click();
  await expect(button(page, /^Mark Maren/)).toBeFocused();
  const { x, y, width, height } = (await button(page, /^Mark Maren/).boundingBox())!;
  expect(height).toBeGreaterThan(width);
  await expectAccessible(page, '.player');
  await page.mouse.click(x + 0.85 * width, y + 0.3 * height);
  await page.mouse.move(x + 0.1 * width, y + 0.2 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.3 * width, y + 0.6 * height);
  await page.mouse.up();
  for (const key of [...Array(10).fill('ArrowRight'), ...Array(15).fill('ArrowUp'), 'Enter'])
    await page.keyboard.press(key);
  await button(page, 'Use this seating').click();
  await showTab(page, 'Picture');
  await expect(page.getByRole('img', { name: /^Movement.*Tobin, Ilse, Maren/ })).toBeVisible();

  await page.locator('textarea').first().press('Escape');
  await utterances(page).first().click();
  await expect(scene(page)).toHaveAccessibleName(/Maren speaks\. Maren accuses Tobin$/);
  expect(await misfit(page)).toBeLessThan(2);
  await page.locator('video').evaluate((element) => element.requestFullscreen());
  await expect(page.locator(':popover-open').getByRole('img')).toBeVisible();
  await expect.poll(() => misfit(page)).toBeLessThan(2);
  await page.evaluate(() => document.exitFullscreen());
  await page.setViewportSize({ width: 1100, height: 900 });
  await expect.poll(() => misfit(page)).toBeLessThan(2);

  await utterances(page).last().click();
  await expect(scene(page)).toHaveAccessibleName(/Predicted votes/);
  await button(page, 'Reveal').click();
  await expect(scene(page)).toHaveAccessibleName(/The votes\. Maren votes for Ilse$/);
  await button(page, 'Hide names and arrows').click();
  await expect(scene(page)).toHaveCount(0);

  const { players, seated } = (await savedAnalysis(page)).games[0];
  const near = (value: number) => expect.closeTo(value, 1);
  expect([seated, players[0]]).toMatchObject([
    true,
    { name: 'Tobin', mark: { x: near(0.1), y: near(0.2), width: near(0.2), height: near(0.4) } },
  ]);
});
