import type { DBSchema } from 'idb';
import { Database } from './database';

interface Schema extends DBSchema {
  /** A user's own model, by its manifest's `kind`. */
  folders: { key: string; value: File[] };
}

const folders = new Database<Schema>('werewolf-lens-folders', 1, (created) => {
  created.createObjectStore('folders');
});

export function keptFolder(kind: string): Promise<File[] | undefined> {
  return folders.attempt(undefined, (database) => database.get('folders', kind));
}

/** Null forgets it. Says whether the browser did as asked. */
export function keepFolder(kind: string, files: File[] | null): Promise<boolean> {
  return folders.attempt(false, async (database) => {
    // First, so that an older folder does not come back if there is no room for this one.
    await database.delete('folders', kind);
    if (!files) return true;
    // Copies, because a browser may keep only the way to a file on the disk.
    const copies = files.map(async (file) => new File([await file.arrayBuffer()], file.name));
    await database.put('folders', await Promise.all(copies), kind);
    return true;
  });
}
