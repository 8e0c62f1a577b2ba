import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { QUIET } from './quiet.ts';

const OUT_DIR = 'dist-cli';
const RUNTIME_FILES = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

/** ONNX Runtime loads these from beside its own script. */
function runtimeFiles(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'runtime-files',
    writeBundle({ dir = OUT_DIR }) {
      for (const name of RUNTIME_FILES) copyFileSync(resolve(`onnxruntime-web/${name}`), join(dir, name));
    },
  };
}

// Everything is bundled, because npm ignores a dependency's `overrides`, without which the tokenizer does not install.
export default defineConfig({
  publicDir: false,
  plugins: [runtimeFiles()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: OUT_DIR,
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      ...QUIET,
      output: {
        entryFileNames: 'werewolf-lens.js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
