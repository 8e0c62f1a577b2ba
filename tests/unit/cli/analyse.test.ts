import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { STRATEGIES } from '../../../src/game/strategy';
import { SHORT_LIVED_WASM } from '../../support/short-lived-wasm';

const TINY_MODEL = 'tests/fixtures/tiny-models/strategy';

const folder = mkdtempSync(join(tmpdir(), 'werewolf-lens-'));
afterAll(() => rmSync(folder, { recursive: true }));

function written(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const analyse = (...words: string[]) =>
  spawnSync(process.execPath, [SHORT_LIVED_WASM, '--import', 'tsx', 'src/cli/main.ts', 'analyse', ...words], {
    encoding: 'utf8',
  });

const table = written(
  'game.csv',
  `speaker,start,text,labels
Maren,1.5,I am the seer.,Defense
Tobin,3,Who did you look at?,Defense
Ilse,5,Let's vote for Tobin.,Evidence
`,
);

test('prints the analysis file, and given labels change only the votes', () => {
  const plain = analyse(table);
  expect([plain.status, plain.stderr]).toEqual([0, '']);
  const { format, version, model, games } = JSON.parse(plain.stdout);
  expect([format, version, model.mode]).toEqual(['werewolf-lens', 1, 'context']);
  expect(Object.keys(model.thresholds)).toEqual(STRATEGIES);
  expect(games[0].utterances[0]).toMatchObject({
    speaker: 'Maren',
    start: 1.5,
    end: null,
    strategies: ['Identity Declaration'],
    labels: ['Defense'],
  });
  expect([games[0].votes.paper.length, games[0].votes.full.length]).toEqual([9, 6]);

  const [given] = JSON.parse(analyse(table, '--labels', 'given').stdout).games;
  expect(given.utterances).toEqual(games[0].utterances);
  expect(given.votes.paper).not.toEqual(games[0].votes.paper);
});

test('only an English model warns of another language', () => {
  const chinese = written('chinese.txt', '明 (00:01): 我是预言家\n');
  expect(analyse(chinese).stderr).toMatch(/chinese.txt: "chinese" does not look like English/);

  cpSync(TINY_MODEL, join(folder, 'chinese'), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(TINY_MODEL, 'manifest.json'), 'utf8'));
  written('chinese/manifest.json', JSON.stringify({ ...manifest, language: 'zh' }));
  expect(analyse(chinese, '--model', join(folder, 'chinese'))).toMatchObject({ status: 0, stderr: '' });
});

test('a refusal is one message that names the cause', () => {
  cpSync(TINY_MODEL, join(folder, 'damaged'), { recursive: true });
  written('damaged/context.onnx', 'cut short');
  for (const [words, cause] of [
    [[join(folder, 'absent.txt')], 'absent.txt: there is no such file'],
    [[table, '--labels', 'mine'], '--labels takes given or predicted'],
    [[written('plain.txt', 'Maren (00:01): Hello.\n'), '--labels', 'given'], 'this file has none'],
    [[table, '--model', join(folder, 'damaged')], 'context.onnx has 9 bytes'],
  ] as const) {
    const { status, stdout, stderr } = analyse(...words);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  }
});
