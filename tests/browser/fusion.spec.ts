import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readHead, writeHead } from '../../src/fusion/head-file';
import { startDatasetServer } from '../support/dataset-server';
import { madeUpDataset, madeUpRecord, madeUpVideoPath } from '../support/made-up-dataset';
import { expectAccessible } from './accessible';
import { exportHead, showView } from './fusion-helpers';
import { expectStatus, openFiles, savedAnalysis, textFile } from './helpers';
import { useTinyModels } from './models';

const VIDEO = readFileSync('tests/fixtures/video/plain.mp4');
const TRAINED = { timeout: 150_000 };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heads = (page: Page) => page.getByRole('region', { name: 'Heads' });

/** Two labelled lines in a 12-second video, and one after its end. An empty MP4 box makes each video its own. */
function ownGame(number: number) {
  const record = madeUpRecord(number);
  const times = [`00:0${6 + number}`, '00:10', '00:20'];
  const Dialogue = times.map((timestamp, place) => ({
    ...record.Dialogue[place + 2 * (number - 1)]!,
    timestamp,
  }));
  const box = Buffer.from(`\0\0\0\x09free${number}`);
  return [
    textFile(`night ${number}.json`, JSON.stringify([{ title: `Night ${number}`, Dialogue }])),
    { name: `night ${number}.mp4`, mimeType: 'video/mp4', buffer: Buffer.concat([VIDEO, box]) },
  ];
}

test.use({ actionTimeout: 60_000 });

test.beforeEach(({ page }) => useTinyModels(page));

test('a head is trained on open games, used, kept, exported and refused where it does not fit', async ({
  page,
}) => {
  await page.goto('./');
  await openFiles(page, [1, 2, 3].flatMap(ownGame));
  await expectStatus(page, 'done');
  await expect(button(page, 'With video +V')).toBeDisabled();
  await button(page, 'Train a video head').click();

  await page.getByLabel('Use of Night 3').selectOption('none');
  await expect(page.getByText('At least one game is needed for test.')).toBeVisible();
  await page.getByLabel('Use of Night 3').selectOption('test');
  await button(page, 'Train a head').click();
  await expect(page.getByText('F1 on 1 game (2 utterances)')).toBeVisible(TRAINED);
  await expect(page.getByText('so this head ignores it')).toBeVisible();
  await expectAccessible(page);

  // A layer that is sure of Evidence shows exactly where the head is applied.
  const trained = readHead(await exportHead(page));
  const fuse = new Float32Array(trained.textModel.embeddingSize + 3 * trained.encoder.featureSize);
  const Evidence = { fuse, fuseBias: [0], predict: [0], predictBias: 40 };
  const sure = { ...trained, id: 'sure', name: 'Sure', layers: { ...trained.layers, Evidence } };
  await openFiles(page, textFile('sure.json', writeHead(sure)));
  await expect(heads(page).getByRole('radio', { name: /^Sure/ })).toBeChecked();
  await showView(page, 'Game');
  const sureOfEvidence = page.getByRole('group', { name: 'Utterances' }).getByText(/Evidence\s*100%/);
  await expect(sureOfEvidence).toHaveCount(0);
  await button(page, 'With video +V').click();
  await expect(sureOfEvidence).toHaveCount(2);
  await button(page, /^Library/).click();
  await button(page, /^Run the model/).click();
  await expect(page.getByText('The fusion head learnt from 2 of 3 games')).toBeVisible(TRAINED);

  // A head brings its own profile, unless the user has chosen one.
  await page.goto('./?profile=whole');
  const forPaper = { ...sure, id: 'paper', encoder: { ...sure.encoder, profile: 'paper' as const } };
  await openFiles(page, textFile('paper.json', writeHead(forPaper)));
  await expect(page.getByText(/paper\.json does not fit.*profile “paper”/)).toBeVisible();
  await openFiles(page, 'tests/fixtures/fusion/head-v1.json');
  await expect(page.getByText(/head-v1\.json does not fit.*text model made-up-text/)).toBeVisible();

  await page.reload();
  await showView(page, 'Fusion');
  await expect(heads(page).getByRole('radio')).toHaveCount(2);
  await expect(heads(page).getByRole('radio', { name: /^Sure/ })).toBeChecked();
  await button(page, 'Delete Sure').click();
  await expect(heads(page).getByRole('radio', { name: /^Night 1/ })).toBeChecked();
});

test('the dataset’s clips are sized first, and a cancelled download goes on', async ({ page }) => {
  const server = await startDatasetServer(madeUpDataset(VIDEO));
  const fetched = (number: number) =>
    server.requests.filter(({ method, path }) => method === 'GET' && path === madeUpVideoPath(number));
  try {
    server.files.delete(madeUpVideoPath(1));
    await page.goto('./');
    await showView(page, 'Fusion');
    await button(page, 'The public dataset').click();
    await page.getByText('Use a folder or a mirror').click();
    await page.getByLabel('Address of a mirror').fill(server.url);
    await button(page, 'Use this mirror').click();
    await expect(button(page, `Download ${Math.ceil((3 * VIDEO.length) / 1e3)} kB and train`)).toBeEnabled();
    expect(fetched(3)).toEqual([]);

    await page.getByLabel('Train on the training split').check();
    await expect(page.getByText('The text model was itself trained on 2 of')).toBeVisible(TRAINED);
    await expect(page.getByText('The size is not known for 1 of the 5 clips')).toBeVisible();
    server.fail(madeUpVideoPath(3), { stallAfter: 8000 }, 1);
    await button(page, /^Download over/).click();
    await expect(page.getByText('Game 3 of 5: downloading, 8 kB')).toBeVisible(TRAINED);
    await button(page, 'Cancel training').click();
    await button(page, 'Resume training').click();

    await expect(page.getByText('Trained on 1 game (7 utterances)')).toBeVisible(TRAINED);
    await expect(page.getByText('was left out. Its video is not there.')).toBeVisible();
    expect(fetched(3).map(({ range }) => range)).toEqual([undefined, 'bytes=8000-']);
  } finally {
    await server.close();
  }
});

test('a head from the paper’s features needs no video, and serves the dataset’s games alone', async ({
  page,
}) => {
  const zip = readFileSync('tests/fixtures/published/features.zip');
  const server = await startDatasetServer({ ...madeUpDataset(), 'Youtube/mvit_24_k400_features.zip': zip });
  const [used, absent] = [3, 11].map((number) =>
    textFile(`${number}.json`, JSON.stringify([madeUpRecord(number)])),
  );
  const useMirror = async () => {
    await showView(page, 'Fusion');
    await button(page, 'The paper’s features').click();
    await page.getByText('Use a folder or a mirror').click();
    await page.getByLabel('Address of a mirror').fill(server.url);
    await button(page, 'Use this mirror').click();
  };
  const textAlone = page.getByText(/^Text alone for 7 of 7/);
  try {
    await page.goto('./');
    await useMirror();
    await page.getByLabel('Train on the training split').check();
    await button(page, /^Download \d+ kB and train/).click();
    await expect(page.getByRole('row', { name: /^The paper.* 70\.4 70\.5 70\.6 71\.3/ })).toBeVisible(
      TRAINED,
    );
    await expect(page.getByText(/was left out.*its shape is 7 × 3 × 512/)).toBeVisible();
    expect(server.requests.filter(({ path }) => path.endsWith('.mp4'))).toEqual([]);

    await page.reload();
    await openFiles(page, used!);
    await button(page, 'With both +C+V').click();
    expect((await savedAnalysis(page)).model).toMatchObject({ mode: 'context+video' });
    await page.keyboard.press('Escape');
    await expect(textAlone).toHaveCount(0);

    await openFiles(page, absent!);
    await expect(textAlone).toBeVisible();
    await useMirror();
    await showView(page, 'Game');
    await button(page, /^Get the paper’s features/).click();
    await expect(textAlone).toHaveCount(0);

    await openFiles(page, ownGame(1));
    await expect(button(page, 'With video +V')).toBeDisabled();
  } finally {
    await server.close();
  }
});
