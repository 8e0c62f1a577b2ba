import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { LensError } from '../game/errors';

const DATABASE = 'werewolf-lens-fusion';
const VERSION = 1;

export interface KeptHead {
  key: string;
  name: string;
  bytes: number;
  /** The head file, which carries its own version. */
  text: string;
  /** Milliseconds since 1970. */
  keptAt: number;
}

interface Schema extends DBSchema {
  heads: { key: string; value: KeptHead };
  choices: { key: 'head'; value: string };
}

async function inDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'key' });
      created.createObjectStore('choices');
    },
  }).catch((cause: unknown) => {
    if (!(cause instanceof DOMException) || cause.name !== 'VersionError') throw cause;
    throw new LensError('The fusion heads in this browser were kept by a newer Werewolf Lens.', { cause });
  });
  return work(database).finally(() => database.close());
}

/** Newest first. */
export async function listFusionHeads(): Promise<KeptHead[]> {
  const heads = await inDatabase((database) => database.getAll('heads'));
  return heads.sort((one, other) => other.keptAt - one.keptAt);
}

export async function keepFusionHead(head: KeptHead): Promise<void> {
  await inDatabase((database) => database.put('heads', head));
}

export function deleteFusionHead(key: string): Promise<void> {
  return inDatabase((database) => database.delete('heads', key));
}

export function chosenFusionHead(): Promise<string | undefined> {
  return inDatabase((database) => database.get('choices', 'head'));
}

export async function chooseFusionHead(key: string): Promise<void> {
  await inDatabase((database) => database.put('choices', key, 'head'));
}
