import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBFactory } from 'fake-indexeddb';
import { openDB, unwrap, type DBSchema } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Database, NoStorageError } from '../../../src/storage/database';
import { listFusionHeads } from '../../../src/storage/fusion-heads';
import { localItems } from '../../../src/storage/web-storage';

interface Schema extends DBSchema {
  notes: { key: string; value: string };
}

let notes: Database<Schema>;
const count = () => notes.attempt(-1, (database) => database.count('notes'));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  notes = new Database<Schema>('notes', 1, (created) => void created.createObjectStore('notes'));
});
afterEach(() => vi.unstubAllGlobals());

test('missing storage is named, and is tried again', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await expect(notes.open()).rejects.toThrow(NoStorageError);
  expect(await count()).toBe(-1);
  expect(await listFusionHeads()).toEqual([]);
  vi.stubGlobal('indexedDB', new IDBFactory());
  expect(await count()).toBe(0);
});

test('a connection that the browser ends is opened again', async () => {
  await (await notes.open()).put('notes', 'kept', 'one');
  const ended = unwrap(await notes.open());
  await new Promise((resolve) => {
    ended.addEventListener('close', resolve);
    forceCloseDatabase(ended as never);
  });
  expect(await count()).toBe(1);
});

test('a newer release is not blocked, and its database is left alone', async () => {
  await notes.open();
  (await openDB('notes', 2)).close();
  await expect(notes.open()).rejects.toThrow('a newer Werewolf Lens');
  expect(await count()).toBe(-1);
});

test('items without storage are absent, and writing says that it failed', () => {
  vi.stubGlobal('localStorage', undefined);
  localItems.remove('a');
  expect([localItems.write('a', '1'), localItems.read('a'), localItems.keys()]).toEqual([false, null, []]);
});
