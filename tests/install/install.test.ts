import { chromium } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Analysis } from '../../src/game/analysis';
import { launchOptions } from '../support/chromium';
import { hasSpeechModel, SPEECH_FIXTURES } from '../support/speech';

const TRANSCRIPT = `Maren (00:01): I'm the seer.\nTobin (00:03): Whose card did you look at?\n`;
const scratch = mkdtempSync(join(tmpdir(), 'werewolf-lens-install-'));
const repository = join(scratch, 'repository');
// As in a user's shell: without what `npm run` and Vitest have added.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(command|package|lifecycle|config_(local_)?prefix)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);
env.WEREWOLF_HUB_CACHE ??= resolve('.cache/hub');

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
}

// The working tree as a repository of its own, so that changes not yet committed are tested too.
beforeAll(async () => {
  const listed = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0').filter(existsSync)) cpSync(path, join(repository, path));
  await run(repository, 'git', 'init', '-q');
  await run(repository, 'git', 'add', '-A');
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-qm',
    'Test',
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Making the speech model takes a while, so only the tarball has it.
const withoutSpeech = ['env', 'WEREWOLF_SPEECH=off'] as const;

async function packed(): Promise<string[]> {
  const output = await run(repository, 'npm', 'pack', '--json', '--pack-destination', scratch);
  // A list before npm 12, and since then an object by name.
  const [tarball] = Object.values(JSON.parse(output) as Record<string, { filename: string }>);
  return [join(scratch, tarball!.filename)];
}

const gitUrl = async (): Promise<string[]> => ['--allow-git=root', `git+${pathToFileURL(repository).href}`];

test('every locked package runs on this Node', async () => {
  await run(repository, 'npm', 'ci', '--engine-strict', '--dry-run', '--ignore-scripts');
});

describe.each([
  { name: 'tarball-global', source: packed, isGlobal: true },
  { name: 'git-local', source: gitUrl, isGlobal: false },
  { name: 'git-global', source: gitUrl, isGlobal: true },
])('$name', ({ name, source, isGlobal }) => {
  const home = join(scratch, name);
  const modules = join(home, isGlobal ? 'lib/node_modules' : 'node_modules');
  const command = isGlobal ? join(home, 'bin/werewolf-lens') : join(modules, '.bin/werewolf-lens');

  beforeAll(async () => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    writeFileSync(join(home, 'game.txt'), TRANSCRIPT);
    const where = isGlobal ? ['--global', '--prefix', home] : [];
    await run(
      home,
      ...withoutSpeech,
      'npm',
      'install',
      '--no-audit',
      '--prefer-offline',
      ...where,
      ...(await source()),
    );
  });

  test('brings no other package, and each model once', () => {
    expect(readdirSync(modules).filter((entry) => !entry.startsWith('.'))).toEqual(['werewolf-lens']);
    const files = readdirSync(join(modules, 'werewolf-lens'), { recursive: true, encoding: 'utf8' });
    const graphs = files.filter((path) => path.endsWith('.onnx'));
    expect(graphs).toContain('dist/models/strategy/encoder.onnx');
    expect(graphs.filter((path) => !path.startsWith('dist/models/'))).toEqual([]);
    expect(files).not.toContain('node_modules');
  });

  test('analyses a transcript', async () => {
    const { games } = JSON.parse(await run(home, command, 'analyse', 'game.txt')) as Analysis;
    expect(games[0]!.utterances[0]!.strategies).toContain('Identity Declaration');
    expect(games[0]!.votes.paper).toHaveLength(4);
  });

  test('transcribes, or says how to add speech', async () => {
    const heard = run(home, command, 'analyse', resolve(SPEECH_FIXTURES, 'round.wav'));
    if (source === packed && hasSpeechModel()) expect(await heard).toContain('I was the robber');
    else await expect(heard).rejects.toThrow(/npm run speech/);
  });

  test('serves a page that does the same', async () => {
    const server = spawn(command, ['--port', '0'], { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    await once(server, 'spawn');
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')))!;
    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await page.locator('input[type=file][multiple]').first().setInputFiles(join(home, 'game.txt'));
    await page.locator('main[data-status=done]').waitFor({ timeout: 150_000 });
    expect(await page.getByRole('group', { name: 'Utterances' }).textContent()).toContain(
      'Identity Declaration',
    );
  });
});
