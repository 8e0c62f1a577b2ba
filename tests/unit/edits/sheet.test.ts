import writeExcelFile from 'write-excel-file/universal';
import { expect, test } from 'vitest';
import { openSheet } from '../../../src/analysis/edits/sheet';
import { setTag, tagName } from '../../../src/analysis/edits/tags';
import { writeGameSheet } from '../../../src/formats/tidy/game-sheet';
import { looksLikeGameSheet } from '../../../src/formats/tidy/sheet-signature';
import type { Game } from '../../../src/game/game';
import { labelledGame } from '../../support/labelled-game';
import { smallGame } from '../../support/small-game';

const GAMES = [1, 2].map((number) =>
  labelledGame(
    [
      ['Maren Olsen', 'Hello.'],
      ['Tobin', 'Hi.'],
    ],
    { title: `Friday, game ${number}` },
  ),
);
const fill = async (sheet: string | Uint8Array, games: Game[] = GAMES) =>
  (await openSheet('roles.csv', typeof sheet === 'string' ? new TextEncoder().encode(sheet) : sheet))(games);
const summary = ({ games }: { games: Game[] }) =>
  games.map(({ players, columns }) => [columns, ...players.map(({ startRole }) => startRole)]);

const FILLED = [
  [{ condition: 'online' }, 'Seer', 'Werewolf'],
  [{ condition: 'table' }, 'Robber', null],
];
const TYPED =
  'game,player,role,condition\n1,Maren,seer,online\n,tobin,Werewolf,\nGame 2,Maren Olsen,Robber,table\n2,Tobin,NA,table\n';

test.each([
  ['as typed', TYPED],
  ['with numbers as pandas writes them', TYPED.replace('1,', '1.0,').replace('\n2,', '\n2.0,')],
  [
    'with semicolons under a title',
    `\ufeffFriday;;;\r\n\r\n${TYPED.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
  ],
  [
    'with other headings',
    TYPED.replace('game,player,role', 'Game no.,Name,Starting Role').replaceAll(',', '\t'),
  ],
])('a sheet %s', async (_, sheet) => {
  const filled = await fill(sheet);
  expect([summary(filled), filled.warnings]).toEqual([FILLED, []]);
});

test('a sheet as a workbook', async () => {
  const blob = await writeExcelFile(TYPED.split('\n').map((row) => row.split(','))).toBlob();
  expect(summary(await fill(new Uint8Array(await blob.arrayBuffer())))).toEqual(FILLED);
});

test('the saved sheet is known again, and gives back all that it was written from', async () => {
  const known = [setTag(smallGame(), 'note', '=a, "b"'), setTag(smallGame(), 'note', '-2')];
  const bare = known.map(({ title, players, utterances }) => ({
    title,
    utterances,
    players: players.map(({ name }) => ({ name, startRole: null, endRole: null, votedFor: null })),
  }));
  const sheet = writeGameSheet(known);
  expect((await fill(sheet, bare)).games).toEqual(known);
  const blobs = [sheet, 'game,player,start_role,end_role,voted_for,text'].map((text) => new Blob([text]));
  expect(await Promise.all(blobs.map(looksLikeGameSheet))).toEqual([true, false]);
});

test('a host stops playing, a silent player begins to, and rows that fit nothing are told of', async () => {
  const { games, warnings } = await fill(
    'game,player,role\n1,Maren,Host\n1,Tobin,Sear\n1,Ilse,Drunk\n7,Ilse,Seer',
  );
  expect(games[0]!.players.map(({ name }) => name)).toEqual(['Tobin', 'Ilse']);
  expect(warnings.join()).toMatch(/called “7”.*no row for 1 game.*“Ilse”.*silent.*“Sear” is not one/);
});

test.each([
  ['player,role\nMaren,Seer', 'needs a row of headings'],
  ['game,player,role\n1,Marne,Seer', 'line 2: “Friday, game 1” has no speaker “Marne”'],
  ['game,condition\n1,a\n1,b', 'line 3: In “Friday, game 1”, the tag “condition” is both “a” and “b”'],
  ['game,player,vote\n1,Maren,Oskar', 'no player “Oskar” to vote for'],
  ['game,role\n1,Seer', 'has a role or a vote, but no player'],
  ['game,condition\nFriday, game 1,a', '“a” has no heading above it'],
  ['game,condition\nSaturday,a', 'None of its rows names one of these games: “Friday, game 1”'],
])('refuses %j', async (sheet, cause) => {
  await expect(fill(sheet)).rejects.toThrow(cause);
});

test('a tag comes off without a trace, keeps one spelling, and has a name that can be stored', () => {
  const game = smallGame();
  expect(setTag(setTag(game, 'toString', ' a  b '), 'toString', '')).toStrictEqual(game);
  expect(setTag(game, 'toString', ' ')).toBe(game);
  expect(tagName(' condition', ['Condition'])).toBe('Condition');
  expect(() => tagName('prototype', [])).toThrow('cannot be called');
});
