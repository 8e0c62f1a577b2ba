import { defineConfig } from '@playwright/test';
import { launchOptions, THRIFTY } from './tests/support/chromium';

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  testDir: 'tests/browser',
  workers: 2,
  timeout: 360_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(THRIFTY),
    // Tests of offline use turn them on.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `vite build --logLevel warn && tsx tests/support/serve-site.ts ${port}`,
    port,
    timeout: 300_000,
  },
});
