import type { DBSchema } from 'idb';
import { LensError, messageOf } from '../game/errors';
import { Database, NoStorageError } from './database';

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

const fusion = new Database<Schema>('werewolf-lens-fusion', 1, (created) => {
  created.createObjectStore('heads', { keyPath: 'key' });
  created.createObjectStore('choices');
});

/** Newest first. A browser without storage has none. */
export async function listFusionHeads(): Promise<KeptHead[]> {
  try {
    return (await (await fusion.open()).getAll('heads')).sort((one, other) => other.keptAt - one.keptAt);
  } catch (cause) {
    if (cause instanceof NoStorageError) return [];
    throw new LensError(`The fusion heads in this browser cannot be read: ${messageOf(cause)}.`, { cause });
  }
}

export async function keepFusionHead(head: KeptHead): Promise<void> {
  await (await fusion.open()).put('heads', head);
}

export async function deleteFusionHead(key: string): Promise<void> {
  await (await fusion.open()).delete('heads', key);
}

export function chosenFusionHead(): Promise<string | undefined> {
  return fusion.attempt(undefined, (database) => database.get('choices', 'head'));
}

export async function chooseFusionHead(key: string): Promise<void> {
  await (await fusion.open()).put('choices', key, 'head');
}
