import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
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
    const {
      kind,
      id,
      name,
      files = {},
      contextLength,
      optional,
      onlyFor,
      thresholds,
      baseThresholds,
    } = manifest;
    const ofText = kind === 'text' && { thresholds, baseThresholds };
    return [{ folder, kind, id, name, files, contextLength, optional, onlyFor, ...ofText }];
  });
}

function runtimeBytes(): Record<string, number> {
  const sizeOf = (name: string): number =>
    statSync(createRequire(import.meta.url).resolve(`onnxruntime-web/${name}`)).size;
  return {
    wasm: sizeOf('ort-wasm-simd-threaded.wasm'),
    webgpu: sizeOf('ort-wasm-simd-threaded.asyncify.wasm'),
  };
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
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(listModels(models))};
           export const RUNTIME_BYTES = ${JSON.stringify(runtimeBytes())};`
        : undefined,
    writeBundle() {
      for (const { folder } of listModels(models)) {
        cpSync(join(models, folder), join(outDir, 'models', folder), { recursive: true });
      }
    },
  };
}
