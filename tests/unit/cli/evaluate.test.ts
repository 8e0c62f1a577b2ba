import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { evaluate } from '../../../src/analysis/evaluation';
import { predictionsFor } from '../../../src/cli/cached-predictions';
import { openDataset } from '../../../src/cli/dataset-folder';
import { mismatches } from '../../../src/cli/evaluation-report';
import { writeMadeUpDataset } from '../../support/made-up-dataset';
import { SHORT_LIVED_WASM } from '../../support/short-lived-wasm';

const folder = mkdtempSync(join(tmpdir(), 'evaluate-'));
const dataset = writeMadeUpDataset(join(folder, 'dataset'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...options: string[]) =>
  spawnSync(process.execPath, [SHORT_LIVED_WASM, '--import', 'tsx', 'src/cli/evaluate.ts', ...options], {
    encoding: 'utf8',
    env: { ...process.env, WEREWOLF_DATASET: dataset },
  });

const games = await openDataset(dataset).games('Youtube/val');
const { predictions } = await predictionsFor(games);
const measured = {
  base: evaluate(
    games,
    predictions.map(({ base }) => base),
  ),
  context: evaluate(
    games,
    predictions.map(({ context }) => context),
  ),
};
const stated = (offBy: number) => ({
  'Youtube/val': {
    base: { avgF1: measured.base.avgF1.value, jointAccuracy: measured.base.jointAccuracy.value },
    context: {
      avgF1: measured.context.avgF1.value + offBy,
      jointAccuracy: measured.context.jointAccuracy.value,
    },
  },
});

it('scores the held-out splits that are there, and a variant beside the unaltered text', () => {
  const { status, stdout, stderr } = run('--json', '--variant', 'captions');
  expect(status).toBe(0);
  expect(stderr).toContain('left out: Ego4D/test');
  const { splits } = JSON.parse(stdout);
  expect(Object.keys(splits)).toEqual(['Youtube/val', 'Youtube/test', 'Ego4D/val', 'Ego4D/avalon']);
  expect(splits['Youtube/val']).toMatchObject({ games: 2, utterances: 14, unaltered: measured });
  expect(splits['Youtube/val'].context.calibrationErrors).not.toEqual(measured.context.calibrationErrors);
  expect(measured.context.f1.Interrogation.value).toBe(100);
});

it("passes --check only while the manifest's scores hold", () => {
  const model = join(folder, 'model');
  cpSync('models/strategy', model, { recursive: true });
  const checkWith = (scores: object) => {
    const manifest = JSON.parse(readFileSync(join(model, 'manifest.json'), 'utf8'));
    writeFileSync(join(model, 'manifest.json'), JSON.stringify({ ...manifest, scores }));
    return run('--check', '--model', model);
  };
  expect(checkWith(stated(0.2))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Avg F1 +[\d.]+ \([\d.]+ to [\d.]+\)/),
  });
  expect(checkWith(stated(-0.3))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Youtube/val, +C: Avg F1 is'),
  });
  expect(mismatches('Ego4D/val', measured, stated(0))).toEqual(['Ego4D/val: the manifest has no scores.']);
});

it.each([
  [['--split', 'Ego4D/test'], 'There is no Ego4D/split/test.json'],
  [['--variant', 'shouted'], 'Choose from renamed, captions, roles'],
  [['--dataset', join(folder, 'nowhere')], 'is not a folder'],
])('refuses %j with its cause', (options, cause) => {
  expect(run(...options)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
