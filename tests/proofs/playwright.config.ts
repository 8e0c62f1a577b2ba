import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';
import { launchOptions } from '../support/chromium';

/** Proofs too long for `npm test`. They run against the same built site. */
export default defineConfig({
  ...base,
  testDir: '.',
  workers: 1,
  use: { ...base.use, launchOptions: launchOptions() },
  outputDir: '../../test-results',
  timeout: 100 * 60_000,
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
});
