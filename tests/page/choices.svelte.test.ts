import { describe, expect, it } from 'vitest';
import type { Analysis, Mode } from '../../src/game/analysis';
import { perStrategy } from '../../src/game/strategy';
import { analyseGames, receivedGame, type OpenGame } from '../../src/session';
import { VIEW_KEY } from '../../src/storage/saved-view';
import { smallGame } from '../support/small-game';
import { madeUpModels } from './support/made-up-model';
import { openTab, transcript, video } from './support/tab.svelte';

async function start() {
  const sources = $state({ text: 'shipped', head: 'first head' as string | null });
  const tab = await openTab(({ registry }) => {
    registry.add(madeUpModels(sources));
    registry.add({
      view: { name: 'games', title: 'Library', ofManyGames: true, load: () => Promise.reject() },
    });
    return {};
  });
  async function analysisOf(...games: OpenGame[]) {
    let analysis!: Analysis;
    const work = async (job) => (analysis = await analyseGames(tab.results, games, job));
    await tab.scheduler.lane().run({ label: 'Saving', work });
    return analysis;
  }
  const inUse = () => [tab.results.mode, tab.results.thresholds.Defense];
  return { ...tab, sources, analysisOf, inUse };
}

const sentWith = (mode: Mode, threshold: number, title = 'Theirs') =>
  receivedGame(
    { ...smallGame(), title },
    { model: { id: 'shipped', sha256: 'shipped', mode, thresholds: perStrategy(() => threshold) } },
  );

describe('another’s mode and thresholds', () => {
  it('stay with their game, also over a reload, and reach no other', async () => {
    let tab = await start();
    await tab.drop(transcript('mine.txt'));
    tab.library.add([sentWith('base', 0.9)]);
    expect(tab.inUse()).toEqual(['base', 0.9]);
    tab.library.add([sentWith('context', 0.2, 'Later')]);
    expect(tab.inUse()).toEqual(['context', 0.2]);
    tab.results.moveThreshold('Defense', 0.3);
    await tab.settle();
    tab.close();

    tab = await start();
    for (const [title, expected] of Object.entries({
      mine: ['context', 0.5],
      Theirs: ['base', 0.9],
      Later: ['context', 0.3],
    })) {
      tab.library.current = tab.game(title);
      expect(tab.inUse()).toEqual(expected);
    }
  });

  it('hold neither in a view of many games, nor in a file of theirs and mine', async () => {
    const tab = await start();
    await tab.drop(transcript('mine.txt'));
    tab.library.add([sentWith('base', 0.9)]);
    expect((await tab.analysisOf(tab.game('Theirs'))).model).toMatchObject({
      mode: 'base',
      thresholds: { Defense: 0.9 },
    });
    expect((await tab.analysisOf(...tab.library.games)).model).toMatchObject({
      mode: 'context',
      thresholds: { Defense: 0.5 },
    });
    tab.navigation.view = 'games';
    expect(tab.inUse()).toEqual(['context', 0.5]);
  });
});

describe('thresholds', () => {
  it.each([
    ['context', 'text', 'shipped'],
    ['video', 'head', 'first head'],
  ] as const)('in %s hold only for the %s model that they were set for', async (mode, kind, first) => {
    const tab = await start();
    tab.results.mode = mode;
    tab.results.moveThreshold('Defense', 0.8);
    tab.sources[kind] = 'another';
    expect([tab.inUse(), tab.results.thresholdsMoved]).toEqual([[mode, 0.5], false]);
    tab.sources[kind] = first;
    expect(tab.inUse()).toEqual([mode, 0.8]);
  });

  it('of the first release become those of the model in use', async () => {
    localStorage.setItem(
      VIEW_KEY,
      JSON.stringify({ shown: null, mode: 'base', moved: { base: { Defense: 0.7 } } }),
    );
    const tab = await start();
    await tab.settle();
    expect(tab.inUse()).toEqual(['base', 0.7]);
    tab.sources.text = 'another';
    expect(tab.inUse()).toEqual(['base', 0.5]);
  });
});

describe('a file in a mode with video', () => {
  it('names the head, and each line for which text stood in', async () => {
    const tab = await start();
    await tab.drop(transcript('night.txt'), video('night.mp4'));
    tab.results.mode = 'context+video';
    const { model, games } = await tab.analysisOf(tab.game('night'));
    expect(model).toMatchObject({ mode: 'context+video', head: { id: 'first head' } });
    expect(games[0]!.utterances.map(({ mode }) => mode)).toEqual([undefined, 'context']);
  });

  it('is a file of the text mode when no line had video', async () => {
    const tab = await start();
    await tab.drop(transcript('night.txt'));
    tab.results.mode = 'context+video';
    const { model, games } = await tab.analysisOf(tab.game('night'));
    expect([model.mode, model.head, games[0]!.utterances[0]!.mode]).toEqual([
      'context',
      undefined,
      undefined,
    ]);
  });
});

it('resetting the thresholds of one mode leaves those of another', async () => {
  const { results, inUse } = await start();
  results.moveThreshold('Defense', 0.8);
  results.mode = 'base';
  results.moveThreshold('Defense', 0.7);
  results.resetThresholds();
  expect(inUse()).toEqual(['base', 0.5]);
  results.mode = 'context';
  expect(inUse()).toEqual(['context', 0.8]);
});

it('one game from two senders keeps the settings of each', async () => {
  const tab = await start();
  for (const sent of [sentWith('base', 0.9), sentWith('context', 0.2), sentWith('context', 0.2)]) {
    tab.library.add([sent]);
    await tab.settle();
  }
  expect(tab.library.games.map(({ choices }) => choices?.mode)).toEqual(['base', 'context']);
});
