// The time and peak memory of `analyse` on a tenth of the dataset's games, and on its whole folder.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { splitPath, SPLITS } from '../../src/dataset/layout';

const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

const dataset = process.env.WEREWOLF_DATASET;
if (!dataset) throw new Error('Set WEREWOLF_DATASET to the dataset’s folder.');
const scratch = mkdtempSync(join(tmpdir(), 'werewolf-lens-'));

function measure(path: string) {
  const out = join(scratch, 'tables');
  const command = ['src/cli/main.ts', 'analyse', path, '--out', out, '--format', 'csv'];
  const began = performance.now();
  const run = spawnSync(process.execPath, ['--import', 'tsx', '--import', TELL_MEMORY, ...command], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - began) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  const [games, utterances] = ['games', 'utterances'].map(
    (name) =>
      Papa.parse(readFileSync(join(out, `${name}.csv`), 'utf8'), { header: true, skipEmptyLines: true }).data
        .length,
  );
  const kibibytes = Number(run.stdout.trim().split('\n').at(-1));
  return {
    games,
    utterances,
    seconds: Number(seconds.toFixed(1)),
    'peak MB': Math.round(kibibytes * 1.024e-3),
  };
}

// Taken evenly from short to long, so that it has a tenth of the lines too.
const tenth = SPLITS.map((split) => join(dataset, splitPath(split)))
  .filter((path) => existsSync(path))
  .flatMap((path): { Dialogue: unknown[] }[] => JSON.parse(readFileSync(path, 'utf8')))
  .sort((one, other) => one.Dialogue.length - other.Dialogue.length)
  .filter((_, place) => place % 10 === 5);
writeFileSync(join(scratch, 'tenth.json'), JSON.stringify(tenth));

const [part, whole] = [measure(join(scratch, 'tenth.json')), measure(dataset)];
rmSync(scratch, { recursive: true });
console.table({ 'A tenth': part, 'The whole': whole });
console.log(`The whole takes ${(whole.seconds / part.seconds).toFixed(1)} times as long.`);
