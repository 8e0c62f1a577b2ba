// Holds the imports under src/, or under the folder given, to the layout in layers.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { importFaults } from './import-rules';

const [root = 'src'] = process.argv.slice(2);
const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(ts|js|svelte|json|css)$/.test(path))
  .sort();
const faults = importFaults(
  new Map(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(root, path), 'utf8')])),
);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
