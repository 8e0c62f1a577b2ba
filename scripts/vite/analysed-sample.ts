import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';
import { SAMPLE_ADDRESS } from '../../src/game/recording.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const CACHE = join(ROOT, '.cache/sample');
const SAMPLE = 'public/sample/alibi.json';
const COMMAND = ['--import', 'tsx', 'src/cli/main.ts', 'analyse', SAMPLE, '--with-results'];
/** All that the results depend on. A manifest holds the hashes of its model's files. */
const INPUTS = [
  SAMPLE,
  'package-lock.json',
  ...['strategy', 'moves', 'votes'].map((folder) => `models/${folder}/manifest.json`),
  ...['cli', 'analysis', 'formats', 'votes', 'strategy', 'moves', 'runtime', 'game'].map(
    (name) => `src/${name}`,
  ),
];

function filesAt(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** The sample's analysis file, as the command line prints it with the shipped models. */
export async function analyseSample(): Promise<string> {
  const hash = createHash('sha256').update(COMMAND.join(' '));
  for (const path of INPUTS.flatMap((input) => filesAt(join(ROOT, input)))) hash.update(readFileSync(path));
  const cached = join(CACHE, `${hash.digest('hex')}.json`);
  if (existsSync(cached)) return readFileSync(cached, 'utf8');

  const { stdout } = await promisify(execFile)(process.execPath, COMMAND, { cwd: ROOT });
  const content = JSON.stringify(JSON.parse(stdout));
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  // A build that is stopped halfway must not leave half a file.
  writeFileSync(`${cached}.part`, content);
  renameSync(`${cached}.part`, cached);
  return content;
}

/** Adds the analysed sample to the site, so that the page shows it without loading a model. */
export function analysedSample(): Plugin {
  return {
    name: 'analysed-sample',
    configureServer({ middlewares }) {
      middlewares.use(`/${SAMPLE_ADDRESS}`, (_, response, next) => {
        analyseSample().then(
          (json) => response.setHeader('content-type', 'application/json').end(json),
          next,
        );
      });
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: SAMPLE_ADDRESS, source: await analyseSample() });
    },
  };
}
