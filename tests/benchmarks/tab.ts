import { chromium, type Browser, type Page } from '@playwright/test';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Backend } from '../../src/runtime/backend';
import { launchOptions } from '../support/chromium';

const SAMPLE_MILLISECONDS = 250;
/** A new Chromium keeps a core busy for about a second with pages of its own. */
const BROWSER_START_MILLISECONDS = 2000;

export interface Entry {
  name: string;
  startTime: number;
  duration: number;
  detail: Record<string, number>;
}

declare global {
  interface Window {
    observed: { measures: Entry[]; longTasks: number[] };
  }
}

const OBSERVE = `window.observed = { measures: [], longTasks: [] };
new PerformanceObserver((list) => {
  for (const { entryType, name, startTime, duration, detail } of list.getEntries()) {
    if (entryType === 'longtask') observed.longTasks.push(duration);
    else observed.measures.push({ name, startTime, duration, detail });
  }
}).observe({ entryTypes: ['measure', 'longtask'] });
// tsx wraps named functions in this helper, and functions sent to the page take the call along.
window.__name = (wrapped) => wrapped;`;

/** Linux keeps a process's true peak. Elsewhere the present size is sampled. */
async function residentBytes(pid: number): Promise<number> {
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]
      : (await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout;
  return Number(kilobytes) * 1024;
}

/** Of the largest renderer process: the tab with all its workers. NaN where it cannot be read. */
async function watchMemory(browser: Browser): Promise<{ peak(): Promise<number>; stop(): void }> {
  const session = await browser.newBrowserCDPSession();
  const sizes: number[] = [];
  const sample = async (): Promise<void> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    for (const { id } of renderers) sizes.push(await residentBytes(id).catch(() => 0));
  };
  const sampling =
    process.platform === 'linux'
      ? undefined
      : setInterval(() => sample().catch(() => 0), SAMPLE_MILLISECONDS);
  return {
    peak: () => sample().then(() => Math.max(0, ...sizes.filter(Boolean)) || NaN),
    stop: () => clearInterval(sampling),
  };
}

/** A first visit: a browser of its own, so that nothing is cached and no memory is left over. */
export async function inNewTab<Result>(
  { url, backend, serviceWorker = false }: { url: string; backend: Backend; serviceWorker?: boolean },
  work: (page: Page, peakMemory: () => Promise<number>) => Promise<Result>,
): Promise<Result> {
  const gpuFlags = ['--enable-gpu', ...(process.platform === 'linux' ? ['--enable-features=Vulkan'] : [])];
  const browser = await chromium.launch(launchOptions(backend === 'webgpu' ? gpuFlags : []));
  const memory = await watchMemory(browser);
  try {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: serviceWorker ? 'allow' : 'block' });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(OBSERVE);
    await page.goto(`${url}?backend=${backend}`);
    return await work(page, memory.peak);
  } finally {
    memory.stop();
    await browser.close();
  }
}

/** Drops files on the page. Long tasks count from here on. */
export async function drop(page: Page, files: string[]): Promise<void> {
  const input = page.locator('input[type=file][multiple]').first();
  // Playwright's first use of a locator is itself a long task.
  await input.waitFor({ state: 'attached' });
  await page.waitForTimeout(BROWSER_START_MILLISECONDS);
  await page.evaluate(() => (window.observed.longTasks.length = 0));
  await input.setInputFiles(files);
}

/** Throws if the page failed, or fell back to another back end. */
export async function finished(page: Page, backend: Backend): Promise<void> {
  const over = () => document.querySelector('main[data-status=done], main[data-status=error]') !== null;
  await page.waitForFunction(over, undefined, { polling: 200, timeout: 0 });
  const said = await page.evaluate(() => ({
    status: document.querySelector('main')!.dataset.status,
    backend: document.querySelector<HTMLElement>('[data-backend]')?.dataset.backend ?? '',
    alert: document.querySelector('[role=alert]')?.textContent,
  }));
  if (said.status === 'error') throw new Error(`The page failed: ${said.alert}`);
  const used = new Set(said.backend.toLowerCase().match(/wasm|webgpu/g));
  if (used.size !== 1 || !used.has(backend))
    throw new Error(`Wanted ${backend}, but the page says "${said.backend.trim()}".`);
}

export async function measures(page: Page, name: string): Promise<Entry[]> {
  const entries = (await page.evaluate(() => window.observed.measures)).filter(
    (entry) => entry.name === name,
  );
  if (entries.length === 0) throw new Error(`The page made no "${name}" measure.`);
  return entries;
}

/** 0 if there was none: Chromium reports only tasks over 50 ms. */
export function longestTask(page: Page): Promise<number> {
  return page.evaluate(() => Math.max(0, ...window.observed.longTasks));
}
