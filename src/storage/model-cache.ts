export const MODEL_CACHE = 'werewolf-lens-models';

/** Files are kept under their hash, so that an old file can never answer for a new one. */
const keyOf = (sha256: string): string => `${location.origin}/werewolf-lens-model/${sha256}`;

/** Undefined also where there is no storage: the cache only saves a download. */
export async function cachedModelFile(sha256: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const response = await (await caches.open(MODEL_CACHE)).match(keyOf(sha256));
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Says whether the file was kept. */
export async function cacheModelFile(sha256: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  try {
    const response = new Response(bytes, { headers: { 'content-length': String(bytes.length) } });
    await (await caches.open(MODEL_CACHE)).put(keyOf(sha256), response);
    return true;
  } catch {
    return false;
  }
}

export async function hasCachedModelFile(sha256: string): Promise<boolean> {
  try {
    return (await (await caches.open(MODEL_CACHE)).match(keyOf(sha256))) !== undefined;
  } catch {
    return false;
  }
}
