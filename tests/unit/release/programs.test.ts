// Programs that were written against the first release keep working.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { analyse } from '../../../src/cli/analyse';
import { parseManifest } from '../../../src/runtime/manifest';
import { videoManifestSchema } from '../../../src/video/video-manifest';
import { predictVotes } from '../../../src/votes/predict-votes';
import { analyseRuns, nearly, releasedJson, releasedText } from '../../fixtures/release-1/release';

const SCRIPTS = `start dev build analyse evaluate fit-votes sample bench browser lint format check
  test test:unit test:browser test:install proof:fusion proof:video`.split(/\s+/);

const scratch = mkdtempSync(join(tmpdir(), 'werewolf-lens-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = promisify(execFile);
const npmRun = (script: string, words: string[]) => run('npm', ['run', '-s', script, '--', ...words]);

test('the command and the npm scripts are there', () => {
  const { bin, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(bin).toHaveProperty('werewolf-lens');
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(SCRIPTS));
});

// In this process, where the runs share one compiled ONNX Runtime.
test.each(Object.entries(analyseRuns(scratch)))(
  'analyse gives every field its value: %s',
  async (name, words) => {
    const printing = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    vi.spyOn(console, 'error').mockReturnValue();
    onTestFinished(() => void vi.restoreAllMocks());
    await analyse(words);
    const printed = printing.mock.calls.map(([text]) => text).join('');
    expect(JSON.parse(printed)).toMatchObject(nearly(releasedJson(`analyse/${name}.json`), expect));
  },
);

test.concurrent('npm passes a file to analyse', async () => {
  await expect(npmRun('analyse', ['absent.txt'])).rejects.toThrow('absent.txt: there is no such file');
});

// An unknown flag is refused before --help is answered.
test.concurrent.each([
  ['evaluate', '--split Youtube/val --dataset . --model . --variant renamed --check --fresh --json'],
  ['fit-votes', '--dataset . --labels given --model . --out votes.json --skip-test'],
])('%s takes its flags', async (script, flags) => {
  const { stdout } = await npmRun(script, [...flags.split(' '), '--help']);
  expect(stdout).toContain(`npm run ${script}`);
});

test.concurrent('serve takes its flags', async () => {
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'serve', '--host', '127.0.0.1', '--port', 'none'];
  await expect(run(process.execPath, command)).rejects.toThrow('--port must be a number');
});

test('the video encoder’s manifest is read whole', () => {
  const { id, files, input, output, profiles, knownAnswer } = releasedJson('models/video.json');
  const read = parseManifest(releasedText('models/video.json'), videoManifestSchema);
  expect(read).toMatchObject({ id, files, input, output, profiles, knownAnswer });
});

test('the vote models’ manifest gives the paper’s votes that it gave', () => {
  const [game] = releasedJson('analyse/plain.json').games;
  const { weights } = releasedJson('models/votes.json');
  expect(predictVotes(game, game.utterances, weights)).toMatchObject(nearly(game.votes, expect));
});
