import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { startDatasetServer } from '../support/dataset-server';
import { madeUpRecord } from '../support/made-up-dataset';
import { expectStatus, openFiles, openGame, savedAnalysis, SHORT_GAME, textFile } from './helpers';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const panel = (page: Page) => page.getByRole('region', { name: 'Predicted votes' });
const arrow = (page: Page, voter: string, candidate: string) =>
  button(page, new RegExp(`^${voter} votes for ${candidate}:`));
const figure = (page: Page, which: string) =>
  page.getByRole('group', { name: `Weights of the ${which} vote model` });

async function openRecords(page: Page, ...records: object[]) {
  await page.goto('./');
  await openFiles(page, textFile('games.json', JSON.stringify(records)));
  await expectStatus(page, 'done');
}

async function saved(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

test('the graph shows the saved numbers, explains an arrow and follows the playhead', async ({ page }) => {
  await openGame(page);
  const { votes } = (await savedAnalysis(page)).games[0];
  const nameIn = (model: string) => {
    const { probability } = votes[model].find(
      (vote: Record<string, string>) => vote.voter === 'Ilse' && vote.candidate === 'Tobin',
    );
    return `Ilse votes for Tobin: ${Math.round(probability * 100)}%`;
  };
  const ilseToTobin = arrow(page, 'Ilse', 'Tobin');
  await expect(panel(page)).toContainText('Most likely voted out: Tobin');
  await expect(button(page, 'Reveal')).toBeDisabled();
  await button(page, 'Paper model').click();
  await expect(ilseToTobin).toHaveAccessibleName(nameIn('paper'));
  await button(page, 'Full model').click();
  await expect(ilseToTobin).toHaveAccessibleName(nameIn('full'));

  await arrow(page, 'Maren', 'Tobin').focus();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(ilseToTobin).toHaveAttribute('aria-pressed', 'true');
  const drivers = page.getByRole('list', { name: 'Utterances behind this vote' }).getByRole('button');
  await expect(drivers.first()).toContainText("Let's all vote for Tobin.");

  const playhead = page.getByRole('slider', { name: /^Suspicion/ });
  await drivers.filter({ hasText: 'Tobin is a werewolf.' }).click();
  await expect(playhead).toHaveAttribute('aria-valuenow', '5');
  await expect(ilseToTobin).not.toHaveAccessibleName(nameIn('full'));
  await drivers.filter({ hasText: "Let's all vote" }).click();
  await expect(playhead).toHaveAttribute('aria-valuenow', '9');
  await expect(ilseToTobin).toHaveAccessibleName(nameIn('full'));

  await button(page, 'Close the utterances').click();
  await expect(ilseToTobin).toBeFocused();
  await playhead.click({ position: { x: 20, y: 10 } });
  await expect(panel(page)).toContainText('Nobody stands out yet');
  await expect(ilseToTobin).toHaveAccessibleName('Ilse votes for Tobin: 50%');
});

test('Figure 6 gives weights, and a pair’s contributions add up to its logit', async ({ page }) => {
  await openRecords(page, madeUpRecord(1));
  const paper = figure(page, 'paper’s');
  await expect(paper.locator('.line')).toHaveCount(14);
  await paper
    .getByRole('img', { name: /^Candidate, Defense/ })
    .locator('text')
    .hover();
  await expect(paper.locator('.readout')).toContainText('Candidate, Defense: weight +1.6');
  await paper.getByRole('img', { name: /^Candidate, Defense/ }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(paper.locator('.readout')).toContainText('Candidate, Evidence: weight −1.2');
  await page.getByLabel('Roles’ weights').check();
  await expect(paper.locator('.line')).toHaveCount(26);
  await page.getByLabel('Roles’ weights').uncheck();

  await page.getByRole('combobox', { name: 'Voter', exact: true }).selectOption('Pascoe');
  await page.getByRole('combobox', { name: 'Candidate', exact: true }).selectOption('Quilla');
  await expect(paper.getByRole('img', { name: /role, Seer/ })).toBeVisible();
  for (const chart of [paper, figure(page, 'full')]) {
    const summary = (await chart.locator('.summary').textContent())!;
    const numberOf = (text = '0') => Number(text.replace('−', '-'));
    const [intercept, logit] = ['intercept', 'logit'].map((word) =>
      numberOf(summary.match(`${word} ([+−][\\d.]+)`)?.[1]),
    );
    const amounts = (await chart.locator('.amount').allTextContents()).map((text) => numberOf(text));
    expect(logit).not.toBe(0);
    expect(Math.abs(amounts.reduce((total, amount) => total + amount, intercept!) - logit!)).toBeLessThan(
      0.01,
    );
  }

  await button(page, 'Reveal').click();
  await expect(arrow(page, 'Odile', 'Quilla')).toHaveAccessibleName(/a hit$/);
  await expect(page.getByRole('img', { name: /^Timeline/ })).toContainText('✓ Quilla');
  const { violations } = await new AxeBuilder({ page })
    .include('[aria-label="Predicted votes"]')
    .include('[aria-label="Vote models"]')
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
});

test('a chart is saved with its colours and awkward names, and has a table', async ({ page }) => {
  await openGame(page, SHORT_GAME.replaceAll('Ilse', 'A&B'));
  const svg = (await saved(page, 'Save as SVG: Predicted votes')).toString();
  expect(svg).not.toMatch(/var\(|light-dark/);
  const parsed = await page.evaluate((markup) => {
    const file = new DOMParser().parseFromString(markup, 'image/svg+xml');
    return { broken: Boolean(file.querySelector('parsererror')), text: file.documentElement.textContent };
  }, svg);
  expect(parsed).toEqual({ broken: false, text: expect.stringContaining('A&B votes for Tobin') });

  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(await saved(page, 'Save as PNG: Predicted votes'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const [WHITE, ACCENT] = [0xffffffff, 0xffc94047];
  expect(pixels[0]).toBe(WHITE);
  expect(pixels.filter((pixel) => pixel === ACCENT).length).toBeGreaterThan(2000);

  await button(page, 'Table: Expected votes over time').click();
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(7);
  await expect(page.getByRole('dialog').getByRole('columnheader').last()).toHaveText('A&B');
});

test('“vote left” counts once the seating is set, and two players get a reason', async ({ page }) => {
  await openGame(
    page,
    "Ada (00:01): Hello.\nBruno (00:02): Hello.\nCleo (00:03): Let's vote left.\nTimer (00:04): Time is up.\n",
  );
  await expect(panel(page).locator('.arrow')).toHaveCount(6);
  await expect(arrow(page, 'Ada', 'Cleo')).toHaveAccessibleName(/: (49|50|51)%/);
  await button(page, /set the seating/).click();
  await page.getByLabel('Seat 2').selectOption('Cleo');
  await page.keyboard.press('Escape');
  await expect(arrow(page, 'Ada', 'Cleo')).toHaveAccessibleName(/: [6-9]\d%/);

  await page.getByLabel('Bruno plays').uncheck();
  await expect(panel(page)).toContainText('at least three players, and this game has two');
  await expect(figure(page, 'paper’s')).toBeVisible();
});

test('the models are fitted in the page, on open games or the dataset', async ({ page }) => {
  await openRecords(page, madeUpRecord(1));
  const models = page.getByRole('region', { name: 'Vote models' });
  const weights = () => figure(page, 'paper’s').locator('.weight title').allTextContents();
  await button(page, 'Fit on the open games').click();
  await expect(models.getByRole('alert')).toContainText('needs two or more open games');
  const shipped = await weights();

  const server = await startDatasetServer();
  try {
    await models.getByText('Use a folder or a mirror').click();
    await models.getByLabel('Address of a mirror').fill(server.url);
    await button(page, 'Use this mirror').click();
    await button(page, 'Fit on the dataset').click();
    await expect(models.getByRole('table', { name: /4 games, 12 voters/ })).toBeVisible();
  } finally {
    await server.close();
  }
  expect(await weights()).not.toEqual(shipped);
  await button(page, 'Use the shipped weights').click();
  expect(await weights()).toEqual(shipped);

  await openFiles(page, textFile('another.json', JSON.stringify(madeUpRecord(2))));
  await expect(page).toHaveTitle(/Game2/);
  await button(page, 'Fit on the open games').click();
  await expect(models.getByRole('table', { name: /open games \(2 games, 6 voters/ })).toBeVisible();
});
