import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { asCertain, withPredictions } from '../../../src/analysis/analyse';
import { exportAs, type ExportFormat } from '../../../src/formats/exports';
import { readBundle, writeBundle } from '../../../src/formats/sharing/bundle';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { newPlayer, type Game } from '../../../src/game/game';
import type { Move } from '../../../src/game/moves';
import { moves, withMoves } from '../../support/moves';
import { line, smallGame } from '../../support/small-game';
import { analysisWith, awkwardText } from './games';
import { read } from './read';

const GAME = withMoves(smallGame(), { 2: 'claim Seer; accuse Tobin; claim', 3: '', 4: 'swap Maren; ask' });
const heard = (written: string) => moves(written).map((move) => ({ ...move, probability: 0.75 }));
const PREDICTION = { ...asCertain([]), moves: heard('defend Ilse'), doubtfulMoves: heard('vote Ilse') };

const givenIn = ({ utterances }: Game) => utterances.map(({ givenMoves }) => givenMoves);
function exported(format: ExportFormat, game = GAME) {
  const predictions = game.utterances.map(() => PREDICTION);
  return exportAs(format, analysisWith(withPredictions(game, predictions)));
}
const viaLink = async (game: Game) => {
  const link = await readLink(new URL(await writeLink('https://example.org/', { shared: { game } })).hash);
  return 'shared' in link ? link.shared.game : undefined;
};

it.each(['analysis', 'csv'] as const)('%s keeps a person’s moves apart from the model’s', async (format) => {
  const { content, warning } = await exported(format);
  const { games, warnings } = await read(content);
  expect([givenIn(games[0]!), warnings, warning]).toEqual([givenIn(GAME), [], undefined]);
  expect(content).toContain('defend');
  expect(content).not.toMatch(/doubtful|"vote"|vote Ilse/);
});

it('a link and a bundle keep them', async () => {
  const bundle = await writeBundle({ shared: { game: GAME }, features: null, video: null });
  expect([await viaLink(GAME), (await readBundle(bundle)).shared.game]).toEqual([GAME, GAME]);
});

it.each(['dataset', 'webvtt', 'elan'] as const)('%s says that it leaves them out', async (format) => {
  expect((await exported(format)).warning).toContain('corrected moves of 3 utterances');
});

describe('CSV', () => {
  it('has them in two last columns', async () => {
    const rows = Papa.parse<string[]>(String((await exported('csv')).content)).data;
    expect(rows.slice(0, 4).map((cells) => cells.slice(17))).toEqual([
      ['given moves', 'model moves'],
      ['', 'defend Ilse'],
      ['claim Seer; accuse Tobin; claim', 'defend Ilse'],
      ['none', 'defend Ilse'],
    ]);
  });

  it('reads back moves at any names, and silent players whom they name', async () => {
    const readsBack = fc.asyncProperty(
      fc.uniqueArray(awkwardText, { minLength: 2, maxLength: 2 }),
      async (names) => {
        const givenMoves: Move[] = [
          { kind: 'swap', players: names, role: null },
          { kind: 'vote', players: names.slice(1), role: null },
        ];
        const utterances = [{ ...line('1', 'Zed', 0, 'So.'), givenMoves }];
        const game = { title: 'Night', players: ['Zed', ...names].map(newPlayer), utterances };
        const { games, warnings } = await read((await exported('csv', game)).content);
        expect([games, warnings]).toEqual([[game], [expect.stringContaining('Added as players')]]);
      },
    );
    await fc.assert(readsBack, { seed: 3, numRuns: 60 });
  });

  it('reads moves as people type them, and names a cell that it cannot read', async () => {
    const { games, warnings } = await read(
      'speaker,text,Given moves\nAda,It is you.,Accuse mary ann;claim seer;\nMary Ann,It is not.,blame Ada\n',
    );
    expect(givenIn(games[0]!)).toEqual([
      [{ kind: 'accuse', players: ['Mary Ann'], role: null }, ...moves('claim Seer')],
      undefined,
    ]);
    expect(warnings[0]).toContain('Line 3: “blame Ada” cannot be read as moves');
  });
});

describe('moves from another program', () => {
  const fileWith = (givenMoves: unknown) => {
    const game = { ...GAME, utterances: [{ ...line('7', 'Maren', 0, 'So.'), givenMoves }] };
    return JSON.stringify({ format: 'werewolf-lens', version: 1, games: [game] });
  };

  it.each([
    ['accuse Nobody', 'accuse'],
    ['accuse Maren', 'accuse'],
    ['accuse tobin Ilse', 'accuse Tobin; accuse Ilse'],
    ['swap Ilse Ilse', 'swap Ilse'],
    ['swap Maren Tobin Ilse', 'swap'],
    ['claim Witch', 'claim'],
  ])('“%s” is read as “%s”, with a warning', async (written, mended) => {
    const { games, warnings } = await read(fileWith(moves(written)));
    expect(givenIn(games[0]!)).toEqual([moves(mended)]);
    expect(warnings).toEqual([expect.stringContaining('the moves of utterance “7” are read as')]);
    expect(givenIn((await viaLink(withMoves(GAME, { 2: written })))!)[1]).toEqual(moves(mended));
  });

  it.each([
    [[{ kind: 'bribe', players: [] }], 'givenMoves[0].kind is “bribe”'],
    [[{ kind: 'ask' }], 'givenMoves[0].players is missing'],
    [Array(51).fill(moves('ask')[0]), 'has 51 moves, past the limit of 50'],
  ])('are refused when malformed (%#)', async (givenMoves, message) => {
    await expect(read(fileWith(givenMoves))).rejects.toThrow(message);
  });
});
