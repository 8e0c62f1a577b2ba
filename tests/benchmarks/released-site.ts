import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const RELEASE = 'fcc749a';

/** The first release, built once from git's history with its own packages. */
export function releasedSite(cache: string): string {
  const folder = join(cache, RELEASE);
  if (!existsSync(join(folder, 'dist/index.html'))) {
    mkdirSync(folder, { recursive: true });
    execFileSync('git', ['archive', '-o', `${folder}.tar`, RELEASE]);
    execFileSync('tar', ['xf', `${folder}.tar`], { cwd: folder });
    execFileSync('npm', ['ci', '--ignore-scripts', '--silent'], { cwd: folder });
    execFileSync('npm', ['run', '-s', 'build'], { cwd: folder });
  }
  return join(folder, 'dist');
}
