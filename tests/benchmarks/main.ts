// npm run bench -- [--only text,typing] [--runs N] [--backend webgpu] [--utterances N] [--seconds N]
// Rows with video or speech need ffmpeg. A missed target shows in the table; only a failed measurement exits non-zero.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { messageOf } from '../../src/game/errors';
import { ISOLATION_HEADERS } from '../../src/runtime/isolation';
import { startStaticHost } from '../support/static-host';
import { bertBaseGraph } from './bert-graph';
import { releasedSite } from './released-site';
import { Round, type Setup } from './round';
import { ROWS } from './rows';
import { median } from './statistics';
import { inNewTab } from './tab';

const FOLDER = resolve('.cache/bench');
const DEFAULT_RUNS = 3;
/** Unless --runs is given, no round begins that would end after this. */
const BUDGET_SECONDS = 600;

type Figures = Record<string, number>;

function readOptions() {
  const { values } = parseArgs({
    options: {
      backend: { type: 'string', default: 'wasm' },
      only: { type: 'string', multiple: true },
      runs: { type: 'string' },
      utterances: { type: 'string', default: '125' },
      seconds: { type: 'string', default: '360' },
    },
  });
  const { backend } = values;
  if (backend !== 'wasm' && backend !== 'webgpu') throw new Error('--backend is wasm or webgpu.');
  const rows = values.only?.flatMap((names) => names.split(',')) ?? Object.keys(ROWS);
  if (!rows.every((name) => name in ROWS)) throw new Error(`--only takes: ${Object.keys(ROWS).join(', ')}.`);
  const count = (name: 'runs' | 'utterances' | 'seconds'): number => {
    if (!/^[1-9]\d*$/.test(values[name] ?? '')) throw new Error(`--${name} is a whole number above 0.`);
    return Number(values[name]);
  };
  const typical = { utterances: count('utterances'), seconds: count('seconds') };
  return { backend, rows, typical, runs: values.runs === undefined ? null : count('runs') } as const;
}

/** The site as it ships, and inside it a page that times what the site is compared with. */
async function buildSite(site: string): Promise<void> {
  await build({ logLevel: 'error', build: { outDir: site, emptyOutDir: true } });
  const outDir = join(site, 'baselines');
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(import.meta.dirname, 'page'),
    base: './',
    worker: { format: 'es' },
    build: { outDir, target: 'es2023' },
  });
  writeFileSync(join(outDir, 'bert.onnx'), bertBaseGraph());
}

function describeMachine({ host, backend }: Setup): Promise<string> {
  return inNewTab({ url: host.url, backend }, async (page) => {
    const parts = [
      `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`,
      `Chromium ${page.context().browser()!.version()}`,
    ];
    if (backend === 'wasm') return `wasm on ${parts.join(', ')}`;
    const adapter = await page.evaluate(async () => {
      const info = (await navigator.gpu?.requestAdapter())?.info;
      return (
        info && {
          name: `${info.vendor} ${info.architecture} ${info.description}`.trim(),
          fallback: info.isFallbackAdapter,
        }
      );
    });
    if (!adapter || adapter.fallback || /swiftshader|llvmpipe|lavapipe|warp/i.test(adapter.name)) {
      throw new Error(
        'Chromium finds no hardware GPU here. A software adapter says nothing about speed, so nothing is timed.',
      );
    }
    return `WebGPU on ${adapter.name}; ${parts.join(', ')}`;
  });
}

async function measureRounds(
  setup: Setup,
  names: string[],
  runs: number | null,
): Promise<Map<string, Figures[]>> {
  const measured = new Map(names.map((name) => [name, [] as Figures[]]));
  for (let run = 1; run <= (runs ?? DEFAULT_RUNS); run++) {
    const [round, began] = [new Round(setup), process.uptime()];
    for (const [name, all] of measured) {
      const row = ROWS[name]!;
      const outcome = await row.measure(round).then(
        (figures) => (all.push(figures), row.describe(figures)),
        (error: unknown) => ((process.exitCode = 1), `failed: ${messageOf(error)}`),
      );
      console.error(`[${Math.round(process.uptime())} s] round ${run}, ${name}: ${outcome}`);
    }
    if (runs === null && 2 * process.uptime() - began > BUDGET_SECONDS) break;
  }
  return measured;
}

function tableRow(name: string, all: Figures[]): string {
  const row = ROWS[name]!;
  if (!all[0]) return `| ${row.title} | failed | 0 | ${row.target} | no |`;
  const medians = Object.fromEntries(
    Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]!))]),
  );
  return `| ${row.title} | ${row.describe(medians)} | ${all.length} | ${row.target} | ${row.holds(medians) ? 'yes' : 'no'} |`;
}

async function main(): Promise<void> {
  const { backend, rows, typical, runs } = readOptions();
  const site = join(FOLDER, 'site');
  mkdirSync(FOLDER, { recursive: true });
  await buildSite(site);
  const host = await startStaticHost(site, ISOLATION_HEADERS);
  const released = rows.some((name) => ['video-release', 'read-backs'].includes(name))
    ? await startStaticHost(releasedSite(FOLDER), ISOLATION_HEADERS)
    : undefined;
  const setup = { host, released, backend, folder: FOLDER, typical };
  try {
    const machine = await describeMachine(setup);
    const measured = await measureRounds(setup, rows, runs);
    console.log(`${typical.utterances} utterances and ${typical.seconds} s of 720p video; ${machine}.\n`);
    console.log('| Measure | Median | Runs | Target | Met |\n| --- | --- | --- | --- | --- |');
    for (const [name, all] of measured) console.log(tableRow(name, all));
  } finally {
    await host.close();
    await released?.close();
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
