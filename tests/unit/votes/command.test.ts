import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { madeUpDataset } from '../../support/made-up-dataset';

const folder = mkdtempSync(join(tmpdir(), 'fit-votes-'));
const out = join(folder, 'fitted', 'manifest.json');
afterAll(() => rmSync(folder, { recursive: true }));

const fitVotes = () =>
  spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/cli/fit-votes.ts', '--dataset', folder, '--labels', 'given', '--out', out],
    { encoding: 'utf8' },
  );

it('names a missing split, and once it is there writes a manifest', () => {
  expect(fitVotes()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Youtube/split/train.json'),
  });
  expect(existsSync(out)).toBe(false);

  for (const [path, content] of Object.entries(madeUpDataset())) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  expect(fitVotes()).toMatchObject({ status: 0, stdout: expect.stringMatching(/Chance +50\.0[^]*Random/) });
  const { kind, weights, scores } = JSON.parse(readFileSync(out, 'utf8'));
  expect(readFileSync(join(dirname(out), 'vote-reliability.svg'), 'utf8')).toMatch(/^<svg/);
  expect(kind).toBe('votes');
  expect(Object.keys(weights.paper14.byFeature)).toHaveLength(14);
  expect(scores.crossValidation).toMatchObject({ games: 4, voters: 12 });
  expect(scores.crossValidation.full.top1.value).toBeGreaterThan(0.5);
});
