const CACHE = 'werewolf-lens-models';

/** Files are kept under their hash, so that an old file can never answer for a new one. */
const keyOf = (sha256: string): string => `${location.origin}/werewolf-lens-model/${sha256}`;

/** Undefined where storage is missing or full: the cache only saves a download. */
async function attempt<Result>(work: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

export function cachedModelFile(sha256: string): Promise<ArrayBuffer | undefined> {
  return attempt(async (cache) => (await cache.match(keyOf(sha256)))?.arrayBuffer());
}

export function cacheModelFile(sha256: string, file: Blob): Promise<void> {
  const headers = { 'content-length': String(file.size) };
  return attempt((cache) => cache.put(keyOf(sha256), new Response(file, { headers })));
}

export async function listModelFiles(): Promise<{ sha256: string; bytes: number }[]> {
  const files = await attempt(async (cache) => {
    const described = (await cache.keys()).map(async ({ url }) => ({
      sha256: url.slice(url.lastIndexOf('/') + 1),
      bytes: Number((await cache.match(url))?.headers.get('content-length') ?? 0),
    }));
    return Promise.all(described);
  });
  return files ?? [];
}

export async function deleteModelFile({ sha256 }: { sha256: string }): Promise<void> {
  await (await caches.open(CACHE)).delete(keyOf(sha256));
}
