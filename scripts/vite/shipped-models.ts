import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import type { ShippedModel } from '../../src/session/shipped-models';

const MODULE = 'virtual:shipped-models';

/** The folders of `models` that have a manifest. */
export function listModels(models: string): ShippedModel[] {
  return (existsSync(models) ? readdirSync(models) : []).flatMap((folder) => {
    const path = join(models, folder, 'manifest.json');
    if (!existsSync(path)) return [];
    const manifest = JSON.parse(readFileSync(path, 'utf8')) as Omit<ShippedModel, 'files'> &
      Partial<ShippedModel>;
    const { kind, id, name, files = {}, contextLength, optional, onlyFor } = manifest;
    return [{ folder, kind, id, name, files, contextLength, optional, onlyFor }];
  });
}

/** Copies the models into the site, and lists them for the page. */
export function shippedModels(): Plugin {
  let models = '';
  let outDir = '';

  return {
    name: 'shipped-models',
    configResolved(config) {
      models = resolve(config.root, 'models');
      outDir = resolve(config.root, config.build.outDir);
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(listModels(models))};` : undefined,
    writeBundle() {
      for (const { folder } of listModels(models)) {
        cpSync(join(models, folder), join(outDir, 'models', folder), { recursive: true });
      }
    },
  };
}
