import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const DATABASE = 'werewolf-lens-downloads';
const VERSION = 1;

/** The beginning of a large file, or all of it. */
export interface KeptDownload {
  total: number | null;
  /** The server's ETag or date, which tells whether the rest still belongs to the same file. */
  edition: string | null;
  parts: Blob[];
}

interface Schema extends DBSchema {
  parts: {
    key: [url: string, offset: number];
    value: { url: string; offset: number; total: number; edition: string | null; content: Blob };
  };
}

/** Storage only saves a download, so where it is missing, full or from a newer release, `otherwise` stands in. */
async function using<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
  otherwise: Result,
): Promise<Result> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(DATABASE, VERSION, {
      upgrade: (created) => created.createObjectStore('parts', { keyPath: ['url', 'offset'] }),
    });
    return await work(database);
  } catch {
    return otherwise;
  } finally {
    database?.close();
  }
}

const listeners = new Set<() => unknown>();

/** For changes made on this thread. Returns the way to stop listening. */
export function onDownloadsChange(listener: () => unknown): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function changing<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
  otherwise: Result,
): Promise<Result> {
  const result = await using(work, otherwise);
  for (const listener of listeners) listener();
  return result;
}

const partsOf = (url: string): IDBKeyRange => IDBKeyRange.bound([url, 0], [url, Infinity]);

export function keptDownload(url: string): Promise<KeptDownload | null> {
  return using(async (database) => {
    const stored = await database.getAll('parts', partsOf(url));
    if (!stored[0]) return null;
    const { total, edition } = stored[0];
    const parts: Blob[] = [];
    let next = 0;
    // Two tabs may have stored overlapping parts, and full storage may have left a gap.
    for (const part of stored) {
      if (part.offset !== next || part.total !== total || part.edition !== edition) continue;
      parts.push(part.content);
      next += part.content.size;
    }
    return { total, edition, parts };
  }, null);
}

/** Returns the stored copy, which lies on disk and not in memory, or else `content` itself. */
export async function keepPart(
  url: string,
  { total, edition }: KeptDownload,
  offset: number,
  content: Blob,
): Promise<Blob> {
  // Without a size, neither the end of the file nor a change to it could be recognised later.
  if (total === null) return content;
  return changing(async (database) => {
    const { store, done } = database.transaction('parts', 'readwrite');
    await Promise.all([store.put({ url, offset, total, edition, content }), done]);
    const stored = await database.get('parts', [url, offset]);
    return stored?.content.size === content.size ? stored.content : content;
  }, content);
}

export function forgetDownload(url: string): Promise<void> {
  return changing((database) => database.delete('parts', partsOf(url)), undefined);
}

export function keptDownloadBytes(): Promise<number> {
  return using(
    async (database) => (await database.getAll('parts')).reduce((sum, { content }) => sum + content.size, 0),
    0,
  );
}

export function clearDownloads(): Promise<void> {
  return changing((database) => database.clear('parts'), undefined);
}
