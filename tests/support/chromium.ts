import { chromium, type LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** An installed browser comes before Playwright's own, which may lack H.264. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** The flag gives a machine without a GPU a software adapter, which the page uses only when told to. */
export function launchOptions(extraArguments: string[] = []): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ['--enable-unsafe-webgpu', '--autoplay-policy=no-user-gesture-required', ...extraArguments],
  };
}
