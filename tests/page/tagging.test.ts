import { expect, test } from 'vitest';
import { setTag } from '../../src/analysis/edits/tags';
import { Tagging, takeDroppedSheet } from '../../src/features/library/tagging.svelte';
import { openTab, transcript } from './support/tab.svelte';

async function withTwoGames() {
  const tab = await openTab();
  await tab.drop(transcript('one.txt'), transcript('two.txt'));
  return { tab, conditions: () => tab.library.games.map(({ game }) => game.columns?.condition) };
}

test('many games are tagged, undone and redone in one step, and keep their tags over a reload', async () => {
  const { tab, conditions } = await withTwoGames();
  const tagging = new Tagging();
  await tagging.change([tab.game('two')], (game) => setTag(game, 'condition', 'online'));
  await tagging.change(tab.library.games, (game) => setTag(game, 'condition', 'table'));
  tagging.travel('undo');
  expect(conditions()).toEqual([undefined, 'online']);
  tagging.travel('redo');
  await tab.settle();
  tab.close();

  const again = await openTab();
  await again.until(() => again.library.games.length === 2);
  expect(again.library.games.map(({ game }) => game.columns)).toEqual([
    { condition: 'table' },
    { condition: 'table' },
  ]);
});

test('a sheet changes every game or none, and its Undo spares a later correction', async () => {
  const { tab, conditions } = await withTwoGames();
  const sheet = (rows: string) => new File([`game,player,condition\none,Maren,a\n${rows}`], 'roles.csv');
  await expect(takeDroppedSheet(tab, sheet('two,Nobody,b'))).rejects.toThrow('roles.csv, line 3');
  expect(conditions()).toEqual([undefined, undefined]);

  await takeDroppedSheet(tab, sheet('two,Maren,b'));
  tab.game('two').edit((game) => setTag(game, 'condition', 'c'));
  await tab.press('Undo');
  expect(conditions()).toEqual([undefined, 'c']);
});
