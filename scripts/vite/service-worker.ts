import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import type { Site, SiteFile } from '../../src/features/offline/site-store';
import { QUIET } from './quiet.ts';
import { listModels } from './shipped-models.ts';

const WORKER = 'service-worker.js';
const TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.mp4': 'video/mp4',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

function describe(folder: string, path: string): SiteFile {
  const content = readFileSync(join(folder, path));
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  return { path, type, bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') };
}

function listSite(folder: string): Site {
  const models = listModels(join(folder, 'models')).map(({ folder, files, optional }) => ({
    folder,
    files,
    optional,
  }));
  const inModelCache = models.flatMap(({ folder, files }) =>
    Object.values(files).map(({ path }) => `models/${folder}/${path}`),
  );
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    // Many hosts do not serve files whose names begin with a dot or an underscore.
    .filter((path) => path !== WORKER && !inModelCache.includes(path) && !/^_|(^|\/)\./.test(path))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => describe(folder, path));
  return { files, models };
}

/** Writes the service worker for the site in `folder`, with every file's size and hash inside it. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const entry = resolve(import.meta.dirname, '../../src/features/offline/service-worker.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // Library mode leaves NODE_ENV, which Workbox reads, to a later bundler.
    define: { 'process.env.NODE_ENV': '"production"', BUILT_SITE: JSON.stringify(listSite(folder)) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: QUIET,
      target: 'es2023',
      lib: { entry, name: 'serviceWorker', formats: ['iife'], fileName: () => WORKER },
    },
  });
}

export function serviceWorker(): Plugin {
  let outDir = '';
  return {
    name: 'service-worker',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    writeBundle: { order: 'post', sequential: true, handler: () => writeServiceWorker(outDir) },
  };
}
