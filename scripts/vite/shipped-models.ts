import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:shipped-models';

interface Manifest {
  kind: string;
  id: string;
  name: string;
  files?: unknown;
}

/** Copies every folder of models/ that has a manifest into the site, and lists them for the page. */
export function shippedModels(): Plugin {
  let models = '';
  let outDir = '';
  const folders = (): string[] =>
    readdirSync(models).filter((folder) => existsSync(join(models, folder, 'manifest.json')));

  return {
    name: 'shipped-models',
    configResolved(config) {
      models = resolve(config.root, 'models');
      outDir = resolve(config.root, config.build.outDir);
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const listed = folders().map((folder) => {
        const manifest = JSON.parse(readFileSync(join(models, folder, 'manifest.json'), 'utf8')) as Manifest;
        return { folder, kind: manifest.kind, id: manifest.id, name: manifest.name, files: manifest.files ?? {} };
      });
      return `export default ${JSON.stringify(listed)};`;
    },
    writeBundle() {
      for (const folder of folders()) cpSync(join(models, folder), join(outDir, 'models', folder), { recursive: true });
    },
  };
}
