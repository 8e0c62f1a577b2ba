// npm runs this for `npm pack`, for an install from git, and also for a plain `npm ci`, which needs no build.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: startedIn = '.' } = process.env;
const startedHere = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);
const installsOwnDependencies = startedHere && isGlobal !== 'true' && /^(ci|install)/.test(command ?? '');

// Standard output stays empty, so that `npm pack --json` remains JSON.
const run = (line) => execSync(line, { stdio: ['ignore', 2, 2] });

if (!installsOwnDependencies) {
  if (!existsSync('node_modules/vite'))
    run('npm ci --global=false --include=dev --ignore-scripts --dry-run=false');
  run('node node_modules/vite/bin/vite.js build --logLevel warn');
  run(
    'node node_modules/vite/bin/vite.js build --logLevel warn --config scripts/vite/command-line.config.ts',
  );
}
