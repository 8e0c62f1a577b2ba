import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

function folderWithPackage(folder: string): string {
  const found = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return found ? folder : folderWithPackage(dirname(folder));
}

/** The checkout, or the installed package. */
export const PACKAGE_ROOT = folderWithPackage(dirname(fileURLToPath(import.meta.url)));

/** `npm run` moves to the package's folder, but a path means what it meant where it was typed. */
export function userPath(path: string): string {
  const movedByNpm = process.env.npm_command?.startsWith('run') && process.cwd() === PACKAGE_ROOT;
  const asTyped = resolve((movedByNpm && process.env.INIT_CWD) || '.', path);
  return existsSync(asTyped) || !existsSync(path) ? asTyped : resolve(path);
}
