import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { startDatasetServer } from '../support/dataset-server';
import { madeUpRecord } from '../support/made-up-dataset';
import { claim, gameOf, move } from '../support/vote-games';
import { violationsIn } from './accessible';
import { expectStatus, openFiles, openGame, savedAnalysis, showTab, textFile } from './helpers';
import { useTinyModels } from './models';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const panel = (page: Page) => page.getByRole('region', { name: 'Predicted votes' });
const arrow = (page: Page, voter: string, candidate: string) =>
  button(page, new RegExp(`^${voter} votes for ${candidate}:`));
const figure = (page: Page, which: string) =>
  page.getByRole('dialog').getByRole('group', { name: `Weights of the ${which} vote model` });

async function openRecords(page: Page, ...records: object[]) {
  await page.goto('./');
  await openFiles(page, textFile('games.json', JSON.stringify(records)));
  await expectStatus(page, 'done');
}

/** With a person's moves, so that the votes hardly depend on the text model. */
async function openCorrectedGame(page: Page, third = 'Ilse') {
  const lines = [
    ['Maren', "I'm the seer, and I looked at his card.", claim('Seer')],
    ['Tobin', 'What did you see?', move('ask', 'Maren')],
    ['Maren', 'Tobin is a werewolf.', move('accuse', 'Tobin')],
    ['Tobin', "No, I'm not. I was a villager all night.", claim('Villager')],
    [third, "Let's all vote for Tobin.", move('vote', 'Tobin')],
  ] as const;
  const game = gameOf(
    ['Maren', 'Tobin', third],
    lines.map(([speaker, text]) => [speaker, text]),
  );
  const utterances = game.utterances.map((said, at) => ({
    ...said,
    start: 1 + 2 * at,
    givenMoves: [lines[at]![2]],
  }));
  await useTinyModels(page);
  await page.goto('./');
  await openFiles(
    page,
    textFile(
      'game.json',
      JSON.stringify({ format: 'werewolf-lens', version: 1, games: [{ ...game, utterances }] }),
    ),
  );
  await expectStatus(page, 'done');
}

async function saved(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

test('the graph shows the saved numbers, explains an arrow and follows the playhead', async ({ page }) => {
  await openCorrectedGame(page);
  const { votes } = (await savedAnalysis(page)).games[0];
  const nameIn = (model: string) => {
    const { probability } = votes[model].find(
      (vote: Record<string, string>) => vote.voter === 'Ilse' && vote.candidate === 'Tobin',
    );
    return `Ilse votes for Tobin: ${Math.round(probability * 100)}%`;
  };
  const ilseToTobin = arrow(page, 'Ilse', 'Tobin');
  await expect(panel(page)).toContainText(/Most likely voted out: Tobin \(\d+%\)/);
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
  await expect(drivers.first()).toContainText('Ilse urged a vote for Tobin at 0:09');

  await showTab(page, 'Suspicion');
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
  await expect(panel(page)).toContainText('Too early to call');
  await expect(ilseToTobin).toHaveAccessibleName('Ilse votes for Tobin: 50%');
});

test('turning points are listed and pinned, seek their lines and give nothing away', async ({ page }) => {
  await openCorrectedGame(page);
  const points = page.getByRole('region', { name: 'Turning points' }).getByRole('button');
  const pins = page.getByRole('img', { name: /^Timeline/ }).locator('.pin circle');
  const playhead = page.getByRole('tabpanel').getByRole('slider', { name: 'Playhead' });
  await showTab(page, 'Turning points');
  await expect(points).toContainText([
    /Maren accused Tobin at 0:05.*Tobin voted out: \d+% → \d+%/s,
    'Ilse urged a vote for Tobin',
  ]);
  const after = await points.last().locator('.chances strong').textContent();
  await expect(panel(page)).toContainText(`Tobin (${after})`);
  expect(await violationsIn(page, '[aria-label="Turning points"]')).toEqual([]);

  await points.first().click();
  await showTab(page, 'Timeline');
  await expect(playhead).toHaveAttribute('aria-valuenow', '5');
  await pins.last().click({ force: true });
  await expect(playhead).toHaveAttribute('aria-valuenow', '9');
  await playhead.press('ArrowLeft');
  await expect(pins).toHaveCount(1);
  await showTab(page, 'Turning points');
  await expect(points).toHaveCount(1);
});

test('Figure 6 gives weights, and a pair’s contributions add up to its logit', async ({ page }) => {
  await openRecords(page, madeUpRecord(1));
  await button(page, 'Models').click();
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

  expect(await violationsIn(page, '[aria-label="Vote models"]')).toEqual([]);
  await page.keyboard.press('Escape');

  await button(page, 'Reveal').click();
  await button(page, 'Widen: Over time').click();
  await expect(arrow(page, 'Pascoe', 'Quilla')).toHaveAccessibleName(/a hit$/);
  await expect(page.getByRole('img', { name: /^Timeline/ })).toContainText('✓ Quilla');
  const violations = await violationsIn(page, '[aria-label="Predicted votes"]');
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
});

test('a chart is saved with its colours and awkward names, and has a table', async ({ page }) => {
  await openCorrectedGame(page, 'A&B');
  await button(page, 'Save or read as a table: Predicted votes').click();
  const svg = (await saved(page, 'Save as SVG: Predicted votes')).toString();
  expect(svg).not.toMatch(/var\(|light-dark/);
  const parsed = await page.evaluate((markup) => {
    const file = new DOMParser().parseFromString(markup, 'image/svg+xml');
    return { broken: Boolean(file.querySelector('parsererror')), text: file.documentElement.textContent };
  }, svg);
  expect(parsed).toEqual({ broken: false, text: expect.stringContaining('A&B votes for Tobin') });
  expect(parsed.text).toMatch(/^Predicted votes.*An arrow runs from a voter/);

  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(await saved(page, 'Save as PNG: Predicted votes'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const [WHITE, SECOND_PLAYER] = [0xffffffff, 0xff2f12b0];
  expect(pixels[0]).toBe(WHITE);
  expect(pixels.filter((pixel) => pixel === SECOND_PLAYER).length).toBeGreaterThan(2000);

  await showTab(page, 'Suspicion');
  await button(page, 'Save or read as a table: Expected votes over time').click();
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
  await expect(arrow(page, 'Ada', 'Cleo')).toHaveAccessibleName(/: (4[7-9]|5[0-3])%/);
  await button(page, /set the seating/).click();
  await page.getByLabel('Seat 2').selectOption('Cleo');
  await page.keyboard.press('Escape');
  await expect(arrow(page, 'Ada', 'Cleo')).toHaveAccessibleName(/: [6-9]\d%/);

  await showTab(page, 'Players');
  await page.getByLabel('Bruno plays').uncheck();
  await expect(panel(page)).toContainText('at least three players, and this game has two');
  await expect(page.getByRole('region', { name: 'Figure 6' }).locator('.line')).toHaveCount(14);
});

test('the models are fitted in the page, on open games or the dataset', async ({ page }) => {
  await useTinyModels(page);
  await openRecords(page, madeUpRecord(1));
  await button(page, 'Models').click();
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
