import type { DBSchema } from 'idb';
import { Database } from './database';

interface Schema extends DBSchema {
  parts: { key: [take: string, part: number]; value: Blob };
}

const takes = new Database<Schema>(
  'werewolf-lens-microphone',
  1,
  (created) => void created.createObjectStore('parts'),
);
const keysOf = (take: string): IDBKeyRange => IDBKeyRange.bound([take, 0], [take, Infinity]);
/** This visit's takes, which then do not depend on storage. */
const held = new Map<string, Blob[]>();

/** Each part is stored as it is recorded, so that a crash loses seconds. Resolves to whether it was. */
export function addToTake(take: string, samples: Blob): Promise<boolean> {
  const parts = held.get(take) ?? [];
  held.set(take, parts);
  const part = parts.push(samples) - 1;
  return takes.attempt(false, async (database) =>
    Boolean(await database.put('parts', samples, [take, part])),
  );
}

/** Empty if it is not kept. */
export async function loadTake(take: string): Promise<Blob> {
  return new Blob(
    held.get(take) ?? (await takes.attempt([], (database) => database.getAll('parts', keysOf(take)))),
  );
}

export async function takeBytes(): Promise<number> {
  return new Blob(await takes.attempt([], (database) => database.getAll('parts'))).size;
}

export function forgetTakes(isWanted: (take: string) => boolean = () => false): Promise<void> {
  for (const take of held.keys()) if (!isWanted(take)) held.delete(take);
  return takes.attempt(undefined, async (database) => {
    const stored = new Set((await database.getAllKeys('parts')).map(([take]) => take));
    for (const take of stored) if (!isWanted(take)) await database.delete('parts', keysOf(take));
  });
}
