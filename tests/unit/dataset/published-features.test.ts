import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { Dataset } from '../../../src/dataset/dataset';
import { featuresIn } from '../../../src/dataset/published-features';
import { readDatasetGames } from '../../../src/formats/transcripts/dataset-json';
import { publishedSourceOf } from '../../../src/fusion/binding';
import { readHead } from '../../../src/fusion/head-file';
import { CROPS } from '../../../src/video/features';
import { startDatasetServer } from '../../support/dataset-server';
import { madeUpDataset, madeUpRecord } from '../../support/made-up-dataset';
import { SHORT_LIVED_WASM } from '../../support/short-lived-wasm';

const ZIP = readFileSync('tests/fixtures/published/features.zip');
const PATH = 'Youtube/mvit_24_k400_features.zip';
const server = await startDatasetServer({ ...madeUpDataset(), [PATH]: ZIP });
const scratch = mkdtempSync(join(tmpdir(), 'fit-fusion-'));
afterAll(() => server.close().then(() => rmSync(scratch, { recursive: true })));

const archive = await new Dataset({ url: server.url }).publishedFeatures('Youtube');

async function read(record: object) {
  const [game] = readDatasetGames([record]);
  return featuresIn(await archive(game!.origin!), game!);
}

/** What make.py wrote in a row. */
const row = (index: number) =>
  Object.fromEntries(
    CROPS.map((crop, place) => [
      crop,
      new Float32Array(768).map((_, at) => 64 * index + 16 * place + (at % 13)),
    ]),
  );

test.each([
  ['32-bit floats', madeUpRecord(1)],
  ['16-bit floats in Fortran’s order', madeUpRecord(2)],
  ['64-bit floats in flat rows and Fortran’s order', madeUpRecord(3)],
  ['16-bit floats in flat rows', madeUpRecord(11)],
  ['an Ego4D game’s', madeUpRecord(6, 'Ego4D')],
  ['a name whose accent macOS decomposed', { ...madeUpRecord(1), video_name: 'Soirée' }],
])('features are read from %s', async (_, record) => {
  expect(await read(record)).toEqual([0, 1, 2, 3, 4, 5, 6].map(row));
});

test('a line takes row Rec_Id − 1 across gaps, and one that an edit added takes none', async () => {
  const record = madeUpRecord(5);
  const Dialogue = [1, 4, '4+1', 12].map((Rec_Id, place) => ({ ...record.Dialogue[place], Rec_Id }));
  expect(await read({ ...record, Dialogue })).toEqual([row(0), row(3), undefined, row(11)]);
});

test('a row that is not all numbers is no features', async () => {
  expect((await read(madeUpRecord(14))).slice(0, 3)).toEqual([row(0), undefined, row(2)]);
});

test.each([
  [9, 'have no Made Up  NIGHT #9_Game9.npy'],
  [4, 'its shape is 7 × 3 × 512'],
  [12, 'it has 6 rows, and the game has the Rec_Id 7'],
  [13, 'does not hold floating-point numbers'],
])('game %i is refused: %s', (number, cause) => expect(read(madeUpRecord(number))).rejects.toThrow(cause));

test.each([
  [ZIP.subarray(0, 4000), 'is not a whole zip file'],
  ['version https://git-lfs.github.com/spec/v1', 'is a Git LFS pointer'],
  [null, `There is no ${PATH}`],
])('an archive that is none is refused by its cause (%#)', async (content, cause) => {
  const files = new Map(content ? [[PATH, new File([content], 'features.zip')]] : []);
  await expect(new Dataset({ files }).publishedFeatures('Youtube')).rejects.toThrow(cause);
});

test('fit-fusion prints the five models beside the paper’s, names a game left out, and writes the head', async () => {
  const out = join(scratch, 'head.json');
  const command = [SHORT_LIVED_WASM, '--import', 'tsx', 'src/cli/fit-fusion.ts', '--dataset', server.url];
  const options = ['--model', 'tests/fixtures/tiny-models/strategy', '--recipe', 'paper', '--out', out];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...command, ...options]);
  const rows = stdout.split('\n').filter((line) => /^\| (Base|Control|\+)/.test(line));
  expect(rows.map((line) => line.split(/ ?\| ?/)).map((cells) => [cells[1], cells[5]])).toEqual([
    ['Base', '70.4'],
    ['+C', '70.5'],
    ['Control', ''],
    ['+V', '70.6'],
    ['+C+V', '71.3'],
  ]);
  expect(stderr).toMatch(/was left out.*Game4\.npy cannot be used/);
  const head = readHead(readFileSync(out, 'utf8'));
  expect([publishedSourceOf(head), head.report.games]).toEqual([
    'Youtube',
    { train: 2, validation: 1, test: 1 },
  ]);
});
