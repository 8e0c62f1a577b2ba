import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { shippedModels } from './scripts/vite/shipped-models.ts';
import { SHORT_LIVED_WASM } from './tests/support/short-lived-wasm.ts';

const limits = { testTimeout: 60_000, hookTimeout: 120_000 };
const unit = { execArgv: [SHORT_LIVED_WASM], ...limits };

/** Unit tests that replace a module or a global. Each gets a process; the others share one, and ONNX Runtime. */
const mocking = readdirSync('tests/unit', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`)
  .filter(
    (path) =>
      path.endsWith('.test.ts') && /\bvi\.|fake-indexeddb|globalThis/.test(readFileSync(path, 'utf8')),
  );

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
          ...unit,
        },
      },
      { test: { name: 'mocking', include: mocking, ...unit } },
      // The page's state and views, on a made-up DOM and storage.
      {
        plugins: [svelte(), shippedModels()],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'page',
          include: ['tests/page/**/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: 'tests/page/support/setup.ts',
          ...limits,
        },
      },
    ],
  },
});
