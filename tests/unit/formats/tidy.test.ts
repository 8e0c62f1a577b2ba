import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { describe, expect, it } from 'vitest';
import { analysisOf, asCertain, withPredictions } from '../../../src/analysis/analyse';
import { exportAs } from '../../../src/formats/exports';
import { tidyCsvFiles, tidyWorkbook } from '../../../src/formats/tidy/tidy-files';
import type { TidyOptions } from '../../../src/formats/tidy/tidy-tables';
import { newPlayer, type Game } from '../../../src/game/game';
import { perStrategy } from '../../../src/game/strategy';
import { line, smallGame } from '../../support/small-game';

const MODEL = {
  id: 'tiny',
  sha256: 'abc',
  mode: 'context',
  thresholds: perStrategy(() => 0.5),
  moves: { id: 'moves-0' },
} as const;

const analysed = (...games: Game[]) =>
  analysisOf(
    MODEL,
    games.map((game) => {
      const players = game.players.slice(0, 2).map(({ name }) => name);
      const said = {
        ...asCertain(['Defense']),
        moves: [{ kind: 'swap' as const, players, role: null, probability: 0.75 }],
      };
      return withPredictions(
        game,
        game.utterances.map(() => said),
      );
    }),
  );

function tablesOf(games: Game[], options?: TidyOptions) {
  const { files, warning } = tidyCsvFiles(analysed(...games), options);
  const rows = (name: string) =>
    Papa.parse<Record<string, string>>(files[`${name}.csv`]!, { header: true, skipEmptyLines: true }).data;
  return {
    files,
    warning,
    rows,
    column: (name: string, heading: string) => rows(name).map((row) => row[heading]),
  };
}

function withOwnColumns(): Game {
  const game = smallGame();
  const utterances = game.utterances
    .with(1, {
      ...game.utterances[1]!,
      turn: '2',
      columns: { 'Gaze (deg)': '-1.5', n_words: 'few' },
      givenMoves: [{ kind: 'claim', players: [], role: 'Seer' }],
    })
    .with(2, { ...game.utterances[2]!, turn: '2', text: '=1+1; "so",\nthere\0' });
  return { ...game, utterances, columns: { Condition: 'online', game_id: '007' } };
}

describe('tidy tables', () => {
  const { files, rows, column } = tablesOf([withOwnColumns()]);

  it('are six files, whose every column is in the codebook, and in snake_case unless it is the user’s', async () => {
    const zip = unzipSync((await exportAs('tidy', analysed(withOwnColumns()))).content as Uint8Array);
    expect(Object.keys(zip).join()).toBe(
      'games.csv,players.csv,utterances.csv,moves.csv,votes.csv,codebook.csv',
    );
    expect(strFromU8(zip['votes.csv']!)).toBe(files['votes.csv']);
    expect(files['games.csv']).toMatch(/^game_id,/);
    const headings = ['games', 'players', 'utterances', 'moves', 'votes'].flatMap((name) =>
      Object.keys(rows(name)[0]!).map((heading) => [name, heading]),
    );
    expect(rows('codebook').map(({ table, column }) => [table, column])).toEqual(headings);
    expect(column('codebook', 'column').filter((one) => !/^[a-z][a-z0-9_]*$/.test(one!))).toEqual([
      'Condition',
      'Gaze (deg)',
    ]);
  });

  it('keep a person’s labels apart from the model’s, as 0 and 1, and name the model', () => {
    expect(column('utterances', 'person_identity_declaration')).toEqual(['', '1', '0', '', '']);
    expect(column('utterances', 'model_defense')).toEqual(['1', '1', '1', '1', '1']);
    expect(rows('games')[0]).toMatchObject({
      model_id: 'tiny',
      model_sha256: 'abc',
      move_model_id: 'moves-0',
      threshold_defense: '0.5',
    });
    const corrected = rows('moves').filter(({ utterance_id }) => utterance_id!.endsWith('_u2'));
    expect(
      corrected.map(({ source, in_effect, kind, second_target }) => [source, in_effect, kind, second_target]),
    ).toEqual([
      ['person', '1', 'claim', ''],
      ['model', '0', 'swap', 'Tobin'],
    ]);
  });

  it('join by their ids', () => {
    const [maren, tobin, ilse] = column('players', 'player_id');
    expect(column('utterances', 'player_id')).toEqual(['', maren, maren, tobin, '']);
    const cast = rows('votes').filter(({ voted }) => voted === '1');
    expect(cast.map(({ voter_id, candidate_id }) => [voter_id, candidate_id])).toEqual([
      [maren, tobin],
      [tobin, ilse],
      [ilse, tobin],
    ]);
  });

  it('give a game the same id among others, after corrections and under pseudonyms, and copies their own', () => {
    const [id] = column('games', 'game_id');
    const other = { ...smallGame(), utterances: [line('1', 'Maren', 0, 'Another night.')] };
    const ids = tablesOf([other, smallGame(), smallGame()], { pseudonyms: true }).column('games', 'game_id');
    expect([ids[1], new Set(ids).size]).toEqual([id, 3]);
  });

  it('keep the user’s columns under their names, their numbers as numbers and their text as text', () => {
    expect(rows('games')[0]).toMatchObject({ Condition: 'online', game_id_2: '007' });
    expect(rows('utterances')[1]).toMatchObject({ 'Gaze (deg)': '-1.5', n_words: 'few', n_words_2: '6' });
    expect(column('utterances', 'turn')).toEqual(['1', '2', '2', '4', '5']);
    expect(column('utterances', 'text')[2]).toBe(`'=1+1; "so",\nthere `);
  });

  it('need no model', () => {
    const { files } = tidyCsvFiles({ games: [smallGame()] });
    expect(files['moves.csv']!.trim().split('\n')).toHaveLength(1);
    expect(files['votes.csv']).toContain(',Maren,Tobin,1,,\n');
  });

  it('come as one workbook with typed cells, or not at all where Excel would cut one', async () => {
    const sheets = await readXlsxFile((await tidyWorkbook(analysed(withOwnColumns()))).content.buffer);
    expect(sheets.map(({ sheet }) => `${sheet}.csv`)).toEqual(Object.keys(files));
    const cell = (sheet: number, row: number, heading: string) =>
      sheets[sheet]!.data[row]![sheets[sheet]!.data[0]!.indexOf(heading)];
    expect([
      cell(0, 1, 'game_id_2'),
      cell(2, 2, 'Gaze (deg)'),
      cell(2, 2, 'model_defense'),
      cell(2, 3, 'text'),
    ]).toEqual(['007', -1.5, 1, '=1+1; "so",\nthere']);
    const long = { ...smallGame(), utterances: [line('1', 'Maren', 0, 'a '.repeat(20_000))] };
    await expect(tidyWorkbook({ games: [long] })).rejects.toThrow('32,767 characters. Use CSV.');
  });
});

describe('pseudonyms', () => {
  const NAMES = [
    'Maren Olsen',
    'Will',
    'Zoë Müller',
    'Michael (he/him)',
    'Sam Lee',
    'Sam Roy',
    '明',
    "D'Arcy",
  ];
  const masked = (text: string) => {
    const players = NAMES.map((name) => ({
      ...newPlayer(name),
      aliases: name === 'Will' ? ['Bramble'] : [],
    }));
    const games = [{ title: '', players, utterances: [line('1', 'Will', 0, text)] }, smallGame()];
    return tablesOf(games, { pseudonyms: true });
  };

  it.each([
    ['Maren Olsen, MAREN, olsen’s card, MarenOlsen, maren2, Olsens', 'P1, P1, P1’s card, P1, P1_2, P1s'],
    ['I will vote for Will. Will you? Bramble is.', 'I will vote for P2. Will you? P2 is.'],
    ['Zoë Müller, or Zoe\u0308, or zoe, or Muller', 'P3, or P3, or P3, or P3'],
    ['He said Mike, and I saw him.', 'He said P4, and I saw him.'],
    ['Sam Lee saw Roy, or Sam did. The same sample.', 'P5 saw P6, or [name] did. The same sample.'],
    ['我觉得明是狼人', '我觉得P7是狼人'],
    ['D’Arcy lies', 'P8 lies'],
    ['Last game Tobin lied.', 'Last game P10 lied.'],
  ])('%s', (text, expected) => {
    expect(masked(text).column('utterances', 'text')[0]).toBe(expected);
  });

  it('tell of the names that were left as everyday words', () => {
    expect(masked('I will. Will you?').warning).toContain('“will” 2 times');
  });

  it('leave no name in any cell or heading', () => {
    const game = smallGame();
    const leaky: Game = {
      ...game,
      title: 'At the Holts’',
      columns: { 'Ilse won': 'ask maren@example.org' },
      players: game.players.with(0, { ...game.players[0]!, endRole: 'Copy of Tobin', votedFor: 'Oskar' }),
      utterances: [
        ...game.utterances,
        {
          ...line('tobin_07', 'Juno (narrator)', 10, 'Juno here, with Oskar.'),
          turn: 'Tobin7',
          voice: 'Maren',
          columns: { to: 'Ilse' },
          givenMoves: [{ kind: 'ask', players: ['Ilse'], role: null }],
        },
      ],
    };
    const fileNames = ['Maren.vtt'];
    const everything = (pseudonyms: boolean) =>
      Object.values(tablesOf([leaky], { pseudonyms, fileNames }).files).join();
    const found = (text: string) => new Set(text.toLowerCase().match(/maren|tobin|ilse|juno|oskar|holt/g));
    expect([found(everything(false)).size, found(everything(true)).size]).toEqual([6, 0]);
    expect(tablesOf([leaky], { pseudonyms: true }).column('utterances', 'speaker')).toEqual([
      'Narrator',
      'P1',
      'P1',
      'P2',
      '',
      'P4',
    ]);
  });
});
