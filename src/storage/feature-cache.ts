import type { DBSchema } from 'idb';
import { Database } from './database';

/** Without storage, the newest entries are held in memory up to this size. */
const MOST_BYTES_HELD = 64e6;

type Bytes = Uint8Array<ArrayBuffer>;
export type FeatureEntry = [key: string, bytes: Bytes];

interface Schema extends DBSchema {
  entries: { key: string; value: { bytes: Bytes; size: number }; indexes: { size: number } };
}

const features = new Database<Schema>('werewolf-lens-features', 1, (created) => {
  created.createObjectStore('entries').createIndex('size', 'size');
});
const held = new Map<string, Bytes>();
let bytesHeld = 0;

function hold([key, bytes]: FeatureEntry): void {
  bytesHeld += bytes.length - (held.get(key)?.length ?? 0);
  held.set(key, bytes);
  for (const [oldest, { length }] of held) {
    if (bytesHeld <= MOST_BYTES_HELD) break;
    held.delete(oldest);
    bytesHeld -= length;
  }
}

export async function cacheFeatures(entries: readonly FeatureEntry[]): Promise<void> {
  const kept = await features.attempt(false, async (database) => {
    const { store, done } = database.transaction('entries', 'readwrite', { durability: 'relaxed' });
    await Promise.all([
      done,
      ...entries.map(([key, bytes]) => store.put({ bytes, size: bytes.length }, key)),
    ]);
    return true;
  });
  if (!kept) entries.forEach(hold);
}

/** One for each key; undefined where nothing is kept. */
export async function cachedFeatures(keys: readonly string[]): Promise<(Bytes | undefined)[]> {
  const found = await features.attempt([], (database) => {
    const { store } = database.transaction('entries');
    return Promise.all(keys.map((key) => store.get(key)));
  });
  return keys.map((key, index) => found[index]?.bytes ?? held.get(key));
}

export async function cachedFeatureKeys(prefix: string): Promise<Set<string>> {
  const keys = await features.attempt([], (database) =>
    database.getAllKeys('entries', IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  );
  return new Set([...keys, ...[...held.keys()].filter((key) => key.startsWith(prefix))]);
}

/** Bytes in the browser's storage. */
export function featureCacheBytes(): Promise<number> {
  return features.attempt(0, async (database) => {
    // Entries come in a few sizes, so counting each size is quicker than reading them.
    const index = database.transaction('entries').store.index('size');
    let total = 0;
    for (let at = await index.openKeyCursor(null, 'nextunique'); at; at = await at.continue()) {
      total += at.key * (await index.count(at.key));
    }
    return total;
  });
}

export async function clearFeatureCache(): Promise<void> {
  held.clear();
  bytesHeld = 0;
  await features.attempt(undefined, (database) => database.clear('entries'));
}
