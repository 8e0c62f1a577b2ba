// The browser tests need a Chromium. This finds one, or installs one, so that `npm test` is all the set-up.
import { spawnSync } from 'node:child_process';
import { findChromium } from '../tests/support/chromium';

const succeeds = (command: string): boolean =>
  spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

// Only as root, as in a container: on someone's own machine this never touches system packages.
if (!findChromium() && process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0) {
  succeeds(
    'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-dejavu-core',
  );
}
if (!findChromium()) succeeds('playwright install chromium');
if (!findChromium()) {
  console.error('The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.');
  process.exit(1);
}
