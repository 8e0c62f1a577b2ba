import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test, vi } from 'vitest';
import { analyse } from '../../../src/cli/analyse';
import { showProgress } from '../../../src/cli/progress';
import { stats } from '../../../src/cli/stats';
import { messageOf } from '../../../src/game/errors';

const root = mkdtempSync(join(tmpdir(), 'werewolf-lens-'));
afterAll(() => rmSync(root, { recursive: true }));

function written(name: string, text: string) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
  return join(root, name);
}

/** In this process, where the runs share one compiled ONNX Runtime. A refusal makes the exit status 1. */
async function run(command: typeof analyse, ...words: string[]) {
  const printing = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const warning = vi.spyOn(console, 'error').mockReturnValue();
  const refusal = await command(words).catch(messageOf);
  const [out, told] = [printing, warning].map(({ mock }) => mock.calls.map(([text]) => text).join('\n'));
  vi.restoreAllMocks();
  return { out: out!, told: told!, refusal };
}

const rowsIn = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const talk = (word: string) =>
  `speaker,start,text,labels\nMaren,1,I am the ${word} seer.,Identity Declaration\nTobin,3,Maren is ${word}.,Accusation\nMaren,5,Not ${word}.,Defense\n`;

const folder = dirname(written('games/game10.csv', talk('late')));
written('games/game2.csv', talk('early'));
written('games/more/game3.csv', talk('other'));
for (const clutter of ['README.md', '.DS_Store', '~$game2.xlsx', 'game2.mp4'])
  written(`games/${clutter}`, 'Not a game.');
const sheet = written(
  'games/roles.csv',
  'game,player,role,condition\n2,Maren,Seer,a\n2,Tobin,Werewolf,a\n3,Maren,Seer,a\n3,Tobin,Werewolf,a\n10,Maren,Werewolf,b\n10,Tobin,Seer,b\n',
);

test('analyse writes a folder’s tables, goes on past a bad file, and does not read its own output', async () => {
  const copy = join(root, 'copy');
  cpSync(folder, copy, { recursive: true });
  const bad = written('copy/more/game1.pdf', '%PDF-1.4');
  const words = [copy, '--sheet', join(copy, 'roles.csv'), '--out', join(copy, 'out'), '--format', 'csv'];
  const { out, told, refusal } = await run(analyse, ...words);
  expect([out, told, refusal]).toEqual([
    '',
    expect.stringContaining(`${bad}: This is a PDF`),
    `Left out 1 file: ${bad}.`,
  ]);
  expect(readdirSync(join(copy, 'out')).join()).toBe(
    'codebook.csv,games.csv,moves.csv,players.csv,utterances.csv,votes.csv',
  );
  const games = rowsIn(readFileSync(join(copy, 'out/games.csv'), 'utf8'));
  expect(games.map(({ title, condition }) => `${title} ${condition}`)).toEqual([
    'game2 a',
    'game10 b',
    'game3 a',
  ]);

  const again = await run(stats, ...words.slice(0, 3), '--labels', 'given', '--format', 'csv');
  expect(rowsIn(again.out)[0]).toMatchObject({ games: '3', lines: '9' });
});

test('stats prints rates by role and condition, as text and as CSV', async () => {
  const words = [folder, '--sheet', sheet, '--by', 'role,condition', '--labels', 'given'];
  const { out, told, refusal } = await run(stats, ...words);
  expect(out).toMatch(/^Seer, a +2 +1 +4 +50\.0 +0\.0 .*\n +\[50\.0, 50\.0\]/m);
  expect([told, refusal]).toEqual([expect.stringContaining('Too few games'), undefined]);
  const csv = await run(
    stats,
    ...words,
    '--format',
    'csv',
    '--difference',
    'werewolf,a',
    '--minus',
    'Seer, a',
  );
  expect(rowsIn(csv.out)[1]).toMatchObject({
    measure: 'Accusation',
    labels: 'person',
    difference: '1',
    low: '1',
  });
});

test.each([
  [analyse, [folder, '--format', 'csv'], 'add --out DIR'],
  [analyse, [folder, '--pseudonyms'], 'goes with --format csv or xlsx'],
  [
    analyse,
    [written('own/games.csv', talk('own')), '--out', join(root, 'own'), '--format', 'csv'],
    'would be overwritten',
  ],
  [analyse, [join(folder, 'game2.csv'), '--out', sheet], 'a folder that can be written'],
  [analyse, [dirname(written('empty/README', ''))], 'no file to read'],
  [
    stats,
    [join(folder, 'game2.csv'), '--by', 'player', '--difference', 'maren', '--minus', 'Ilse'],
    'no group "Ilse"',
  ],
  [stats, [join(folder, 'game2.csv'), '--by', 'condition'], 'no “condition” to group by'],
  [
    stats,
    [join(folder, 'game2.csv'), '--labels', 'given', '--of', 'moves'],
    '3 lines that no person labelled',
  ],
])('refusal %#', async (command, words, cause) => {
  expect(await run(command, ...words)).toEqual({
    out: '',
    told: '',
    refusal: expect.stringContaining(cause),
  });
});

test('progress shows on a terminal alone', () => {
  const writing = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const was = process.stderr.isTTY;
  for (const isTTY of [false, true]) {
    process.stderr.isTTY = isTTY;
    showProgress(`On a terminal: ${isTTY}`);
  }
  process.stderr.isTTY = was;
  expect(writing.mock.calls).toEqual([['\r\x1b[KOn a terminal: true']]);
  writing.mockRestore();
});
