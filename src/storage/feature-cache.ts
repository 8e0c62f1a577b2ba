import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const DATABASE = 'werewolf-lens-features';
const VERSION = 1;
/** Without storage, the newest entries are held in memory up to this size. */
const MOST_BYTES_HELD = 64e6;

type Bytes = Uint8Array<ArrayBuffer>;
export type FeatureEntry = [key: string, bytes: Bytes];

interface Schema extends DBSchema {
  entries: { key: string; value: { bytes: Bytes; size: number }; indexes: { size: number } };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;
const held = new Map<string, Bytes>();
let bytesHeld = 0;

/** `otherwise` where there is no storage, no room, or a newer release's database: the cache only saves time. */
async function stored<Result>(
  otherwise: Result,
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  try {
    connection ??= openDB<Schema>(DATABASE, VERSION, {
      upgrade: (database) => void database.createObjectStore('entries').createIndex('size', 'size'),
      blocking: () => {
        void connection?.then((database) => database.close());
        connection = undefined;
      },
      terminated: () => (connection = undefined),
    });
    return await use(await connection);
  } catch {
    return otherwise;
  }
}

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
  const kept = await stored(false, async (database) => {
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
  const found = await stored([], (database) => {
    const { store } = database.transaction('entries');
    return Promise.all(keys.map((key) => store.get(key)));
  });
  return keys.map((key, index) => found[index]?.bytes ?? held.get(key));
}

export async function cachedFeatureKeys(prefix: string): Promise<Set<string>> {
  const keys = await stored([], (database) =>
    database.getAllKeys('entries', IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  );
  return new Set([...keys, ...[...held.keys()].filter((key) => key.startsWith(prefix))]);
}

/** Bytes in the browser's storage. */
export function featureCacheBytes(): Promise<number> {
  return stored(0, async (database) => {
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
  await stored(undefined, (database) => database.clear('entries'));
}
