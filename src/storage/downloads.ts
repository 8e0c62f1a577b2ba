import type { DBSchema, IDBPDatabase } from 'idb';
import { Database } from './database';

/** What is kept beyond a cancel or a reload: a download's parts until they are complete, or also then. */
export type Keeping = 'unfinished' | 'whole';

interface Schema extends DBSchema {
  parts: {
    key: [url: string, offset: number];
    value: { url: string; offset: number; total: number | null; edition: string | null; content: Blob };
  };
}

/** Before the address in a key. It keeps the dataset's videos apart from what other downloads leave. */
const UNFINISHED = 'unfinished:';
const downloads = new Database<Schema>('werewolf-lens-downloads', 1, (created) => {
  created.createObjectStore('parts', { keyPath: ['url', 'offset'] });
});
const listeners = new Set<() => unknown>();

/** For changes made on this thread. Returns the way to stop listening. */
export function onDownloadsChange(listener: () => unknown): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function change(work: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
  await downloads.attempt(undefined, work);
  for (const listener of listeners) listener();
}

const keys = (first: string, last = first): IDBKeyRange => IDBKeyRange.bound([first, 0], [last, Infinity]);
/** Keys sort by their first letter: `http…`, or `unfinished:…`. */
const keysOf = (keeping: Keeping) => (keeping === 'whole' ? keys('h', 'i') : keys(UNFINISHED, 'v'));

/** The beginning of a file, or all of it. Without `keeping`, storage is not touched. */
export class Parts {
  blobs: Blob[] = [];
  bytes = 0;
  total: number | null = null;
  /** The file's hash, or the server's ETag or date: tells whether the rest still belongs to the same file. */
  edition: string | null = null;
  readonly #key: string;

  constructor(
    url: URL,
    private readonly keeping?: Keeping,
  ) {
    this.#key = keeping === 'whole' ? url.href : UNFINISHED + url.href;
  }

  async load(): Promise<void> {
    if (!this.keeping) return;
    for (const part of await downloads.attempt([], (database) => database.getAll('parts', keys(this.#key)))) {
      // Two tabs may have stored overlapping parts, and full storage may have left a gap.
      if (part.offset !== this.bytes || (part.offset && part.edition !== this.edition)) continue;
      [this.total, this.edition] = [part.total, part.edition];
      this.blobs.push(part.content);
      this.bytes += part.content.size;
    }
  }

  async add(content: Blob): Promise<void> {
    const { total, edition, bytes: offset } = this;
    const place = this.blobs.push(content) - 1;
    this.bytes += content.size;
    if (!this.keeping) return;
    await change(async (database) => {
      await database.put('parts', { url: this.#key, offset, total, edition, content });
      // A video is read from disk, so that it does not stay in memory.
      const stored = this.keeping === 'whole' ? await database.get('parts', [this.#key, offset]) : null;
      if (stored?.content.size === content.size) this.blobs[place] = stored.content;
    });
  }

  async forget(): Promise<void> {
    [this.blobs, this.bytes] = [[], 0];
    if (this.keeping) await change((database) => database.delete('parts', keys(this.#key)));
  }
}

export async function keptDownloadBytes(keeping: Keeping = 'whole'): Promise<number> {
  const parts = await downloads.attempt([], (database) => database.getAll('parts', keysOf(keeping)));
  return parts.reduce((sum, { content }) => sum + content.size, 0);
}

export function clearDownloads(keeping: Keeping = 'whole'): Promise<void> {
  return change((database) => database.delete('parts', keysOf(keeping)));
}
