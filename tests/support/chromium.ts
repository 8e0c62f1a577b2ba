import { chromium, type LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { SHORT_LIVED_WASM } from './short-lived-wasm';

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

/** Chromium heeds only the last `--disable-features`, so ours has to repeat Playwright's. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);
/** Two hidden pages that every new window loads, at a second's cost. */
const ADDRESS_BAR_POPUPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** Arguments for many short visits. Nothing that is timed may use them. */
export const THRIFTY = [
  `--js-flags=${SHORT_LIVED_WASM}`,
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR_POPUPS].join()}`,
];
