import type { DBSchema } from 'idb';
import { Database } from '../storage/database';
import type { Passage } from './passage';

/** All that has been heard of one recording, from its beginning. */
export interface Heard {
  model: string;
  /** The names that were listened for. */
  names: readonly string[];
  passages: readonly Passage[];
}

interface Schema extends DBSchema {
  passages: {
    key: [recording: string, start: number];
    value: Omit<Heard, 'passages'> & { passage: Passage };
  };
}

const heard = new Database<Schema>(
  'werewolf-lens-heard',
  1,
  (created) => void created.createObjectStore('passages'),
);
const keysOf = (recording: string): IDBKeyRange => IDBKeyRange.bound([recording, 0], [recording, Infinity]);

/** A passage that begins the recording takes the place of all that was heard before. */
export function keepPassage(recording: string, { model, names }: Heard, passage: Passage): Promise<unknown> {
  return heard.attempt(undefined, async (database) => {
    if (passage.start === 0) await database.delete('passages', keysOf(recording));
    return database.put('passages', { model, names, passage }, [recording, passage.start]);
  });
}

export async function loadHeard(recording: string): Promise<Heard | undefined> {
  const rows = await heard.attempt([], (database) => database.getAll('passages', keysOf(recording)));
  // Full storage may have left a gap.
  const gap = rows.findIndex(({ passage }, at) => passage.start !== (rows[at - 1]?.passage.end ?? 0));
  const passages = rows.slice(0, gap < 0 ? undefined : gap).map(({ passage }) => passage);
  return rows[0] && { model: rows[0].model, names: rows[0].names, passages };
}

/** Roughly: voices are most of it. */
export async function heardBytes(): Promise<number> {
  const rows = await heard.attempt([], (database) => database.getAll('passages'));
  return rows.reduce(
    (sum, { passage }) =>
      passage.sentences.reduce(
        (bytes, { voice }) => bytes + voice.encoded.byteLength + voice.spectrum.byteLength,
        sum + 2 * passage.levels.length,
      ),
    0,
  );
}

export function forgetHeard(isWanted: (recording: string) => boolean = () => false): Promise<void> {
  return heard.attempt(undefined, async (database) => {
    const recordings = new Set((await database.getAllKeys('passages')).map(([recording]) => recording));
    for (const recording of recordings)
      if (!isWanted(recording)) await database.delete('passages', keysOf(recording));
  });
}
