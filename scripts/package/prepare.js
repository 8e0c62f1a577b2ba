// npm runs this for `npm pack`, for an install from git, and also for a plain `npm ci`, which needs no build.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join, sep } from 'node:path';

const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: startedIn = '.' } = process.env;
const startedHere = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);
const installsOwnDependencies = startedHere && isGlobal !== 'true' && /^(ci|install)/.test(command ?? '');

// Standard output stays empty, so that `npm pack --json` remains JSON.
const run = (line) => execSync(line, { stdio: ['ignore', 2, 2] });

/**
 * For a global install from git, npm passes --global on to its own install in a temporary clone. That puts a link to
 * the clone where the package is about to be unpacked, and the package is then deleted with the clone.
 */
function undoLinkToClone() {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'werewolf-lens');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync('.'))
    return;
  unlinkSync(place);
  mkdirSync(place);
}

// npm runs this twice in a clone: during its own install there, and again before packing.
const installsInClone = Boolean(process.env._PACOTE_NO_PREPARE_) && startedHere;

if (!installsOwnDependencies && !installsInClone) {
  if (isGlobal === 'true' && basename(realpathSync('.')).startsWith('git-clone')) undoLinkToClone();
  if (!existsSync('node_modules/vite'))
    run('npm ci --global=false --include=dev --ignore-scripts --dry-run=false');
  run('node node_modules/vite/bin/vite.js build --logLevel warn');
  run(
    'node node_modules/vite/bin/vite.js build --logLevel warn --config scripts/vite/command-line.config.ts',
  );
}
