import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { expectStatus, showTab, utterances } from './helpers';

const overflowOf = (page: Page) =>
  page.evaluate(() => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]);
const timeline = (page: Page) => page.getByRole('img', { name: /^Timeline/ });
const graph = (page: Page) => page.getByRole('group', { name: /^Vote graph/ });
const figure = (page: Page) => page.getByRole('group', { name: /Figure 6$/ });

test.beforeEach(async ({ page }) => {
  await page.goto('./#sample');
  await expect(utterances(page).first()).toBeVisible();
  await expectStatus(page, 'done');
});

test('the game fits one screen, where a line, a player or an arrow lights up everywhere', async ({
  page,
}) => {
  const transcript = page.getByRole('region', { name: 'Transcript' });
  for (const part of [page.locator('video'), transcript, timeline(page), graph(page), figure(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await overflowOf(page)).toEqual([0, 0]);

  await showTab(page, 'Claims');
  const litClaims = page.getByRole('region', { name: 'Claims' }).locator('.lit-up th');
  const litSeats = graph(page).locator('.seat.lit title');
  await utterances(page).filter({ hasText: 'Maren is the Werewolf!' }).click();
  await expect(litSeats).toHaveText([/^Tobin/]);
  await expect(litClaims).toHaveText(['Tobin']);
  await expect(figure(page).locator('.lit text')).toHaveText(['Accusation', 'Accusation']);
  await expect(page.locator('.lane.lit-up .chosen')).toBeVisible();

  await graph(page)
    .getByRole('button', { name: /^Juno,/ })
    .click();
  await expect(litClaims).toHaveText(['Juno']);
  const names = transcript.locator('.lit-up b');
  expect(new Set(await names.allTextContents())).toEqual(new Set(['Juno']));
  const colour = await names.first().evaluate((name) => getComputedStyle(name).color);
  await expect(timeline(page).getByText('Juno', { exact: true })).toHaveCSS('fill', colour);
  await expect(graph(page).locator('.seat.lit .glow')).toHaveCSS('stroke', colour);

  await page.getByRole('button', { name: /^Oskar votes for Priya/ }).press('Enter');
  await expect(litSeats).toHaveText([/^Oskar/, /^Priya/]);
  await expect(figure(page).locator('.summary')).toContainText('that Oskar votes for Priya');
  await expect(page.getByRole('tab', { name: 'Why' })).toHaveAttribute('aria-selected', 'true');
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await page.keyboard.press('Escape');
  await expect(litClaims).toHaveText(['Tobin']);
  await expect(figure(page).locator('.amount')).toHaveCount(0);

  await page.getByRole('button', { name: 'Go to 0:13' }).click();
  await page.keyboard.press('Space');
  await expect(page.locator('video')).toHaveJSProperty('paused', false);
  const { height } = (await transcript.boundingBox())!;
  await page.getByRole('button', { name: 'Correct' }).click();
  await expect.poll(async () => (await transcript.boundingBox())!.height).toBeGreaterThan(1.5 * height);
  expect(await overflowOf(page)).toEqual([0, 0]);
});

test('a narrow screen has three tabs, and the spoken line stays in sight of the video', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const video = page.locator('video');
  await video.evaluate((element: HTMLVideoElement) => ((element.currentTime = 120), element.play()));
  await expect(page.locator('.utterance[aria-current] p')).toBeInViewport({ ratio: 0.9 });
  await expect(video).toBeInViewport({ ratio: 0.99 });
  for (const [name, shown] of [
    ['Votes', graph(page)],
    ['Recap', page.getByRole('tabpanel', { name: 'Recap' }).getByRole('heading').first()],
    ['Watch', page.locator('.utterance[aria-current] p')],
  ] as const) {
    await showTab(page, name);
    await expect(shown).toBeInViewport();
    expect(await overflowOf(page)).toEqual([0, 0]);
  }
  await expect(video).toHaveJSProperty('paused', false);
  await expectAccessible(page);
});
