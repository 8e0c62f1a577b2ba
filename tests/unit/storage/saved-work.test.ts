import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadView } from '../../../src/storage/saved-view';
import { SavedWork } from '../../../src/storage/saved-work';
import { JournalPage } from '../../../src/storage/work-journal';
import type { WorkDraft } from '../../../src/storage/work-records';
import fixture from '../../fixtures/saved-work/version-1.json';
import { smallGame } from '../../support/small-game';

const summary = fixture.stores.summaries['fixture-1'];
const game = fixture.stores.games['fixture-1'];

async function fillDatabase(stores: Record<string, object>, version = fixture.database.version) {
  const database = await openDB(fixture.database.name, version, {
    upgrade(created) {
      for (const [name, records] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        for (const [key, record] of Object.entries(records)) void store.put(record, key);
      }
    },
  });
  database.close();
}

function draft(title: string, replaces: string[], details = {}): WorkDraft {
  return { details: { ...summary, key: 'game', ...details }, replaces, game: { ...smallGame(), title } };
}

let work: SavedWork;
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  work = new SavedWork();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('opens version 1 of the database, the journal and the view', async () => {
  await fillDatabase(fixture.stores);
  expect(await work.list()).toEqual({ summaries: [summary], unreadable: [] });
  expect(await work.load('fixture-1')).toEqual({ summary, game });

  const items: Record<string, unknown> = { ...fixture.localStorage, 'werewolf-lens:unsaved:1:damaged': 7 };
  vi.stubGlobal('localStorage', { ...items, getItem: (name: string) => JSON.stringify(items[name]) });
  expect(loadView()).toEqual(items['werewolf-lens:view:1']);
  expect(JournalPage.leftOver().map((left) => left.draft)).toEqual([items['werewolf-lens:unsaved:1:page-1']]);
});

test('of two tabs that save from one revision, the second is told of the conflict', async () => {
  await work.save(draft('Start', []), 'a');
  const otherTab = new SavedWork();
  await otherTab.list();
  const outcomes = [work.save(draft('Mine', ['a']), 'b'), otherTab.save(draft('Theirs', ['a']), 'c')];
  expect(await Promise.all(outcomes)).toEqual(['b', null]);
  expect(await work.load('game')).toMatchObject({ game: { title: 'Mine' } });
});

test('the same work saved twice is no conflict', async () => {
  await work.save(draft('Mine', []), 'a');
  expect(await work.save(draft('Mine', []), 'b')).toBe('a');
});

test('a save that runs out of room leaves the last one whole', async () => {
  await work.save(draft('Start', []), 'a');
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, value, key) {
    if (this.name === 'summaries') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(work.save(draft('Later', ['a']), 'b')).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await work.load('game')).toMatchObject({ summary: { revision: 'a' }, game: { title: 'Start' } });
});

test('newer and damaged records are named, and never overwritten or tidied away', async () => {
  const newer = { ...summary, version: 2, corrected: false };
  await fillDatabase({
    summaries: { newer, damaged: summary },
    games: { damaged: { ...game, utterances: 3 } },
  });
  expect(await work.load('newer')).toMatchObject({
    title: 'Porch',
    problem: expect.stringContaining('version 2'),
  });
  expect(await work.load('damaged')).toMatchObject({ problem: expect.stringContaining('damaged') });
  expect(await work.save(draft('Mine', ['first'], { key: 'newer' }), 'b')).toBeNull();
  await work.deleteUntouched(['newer']);
  expect((await work.raw('newer')).summary).toEqual(newer);
});

test('a newer database is refused by name', async () => {
  await fillDatabase(fixture.stores, 2);
  await expect(work.list()).rejects.toThrow('newer Werewolf Lens');
});

test('tidying spares corrected games, and deleting leaves nothing behind', async () => {
  await work.save(draft('Corrected', []), 'a');
  await work.save(draft('Untouched', [], { key: 'twin', corrected: false }), 'b');
  await work.deleteUntouched(['game', 'twin']);
  expect((await work.list()).summaries.map(({ title }) => title)).toEqual(['Corrected']);
  await work.delete(['game']);
  expect(await work.raw('game')).toEqual({ summary: undefined, game: undefined });
});

test('a stored game past the limits is not opened, and says why', async () => {
  const endless = { ...game, videoOffsets: [1e308] };
  await fillDatabase({ ...fixture.stores, games: { 'fixture-1': endless } });
  expect(await work.load('fixture-1')).toEqual({
    key: 'fixture-1',
    title: summary.title,
    problem: 'a video offset is 1e+308 seconds, past the limit of a million hours',
  });

  const page = JSON.stringify({ ...draft('Endless', []), game: endless });
  vi.stubGlobal('localStorage', { 'werewolf-lens:unsaved:1:page': page, getItem: () => page });
  expect(JournalPage.leftOver()).toEqual([]);
});
