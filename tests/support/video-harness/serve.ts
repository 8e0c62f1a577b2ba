import { test as base } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { ISOLATION_HEADERS } from '../../../src/runtime/isolation';
import { startStaticHost } from '../static-host';

export const clip = (name: string) => fileURLToPath(new URL(`../../fixtures/video/${name}`, import.meta.url));

/** Gives tests the address of a page that holds the video code without the views. */
export const test = base.extend<object, { harnessUrl: string }>({
  harnessUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'video-harness-'));
      await build({
        base: './',
        root: fileURLToPath(new URL('.', import.meta.url)),
        configFile: false,
        logLevel: 'error',
        worker: { format: 'es' },
        build: { outDir, minify: false, reportCompressedSize: false },
      });
      const host = await startStaticHost(outDir, ISOLATION_HEADERS);
      await use(host.url);
      await host.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});
