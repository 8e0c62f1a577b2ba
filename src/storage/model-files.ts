import { MODEL_CACHE } from './model-cache';

export interface StoredModelFile {
  url: string;
  sha256: string;
  bytes: number;
}

export async function listModelFiles(): Promise<StoredModelFile[]> {
  if (!('caches' in globalThis) || !(await caches.has(MODEL_CACHE))) return [];
  const cache = await caches.open(MODEL_CACHE);
  const files = (await cache.keys()).map(async ({ url }) => ({
    url,
    sha256: url.slice(url.lastIndexOf('/') + 1),
    bytes: Number((await cache.match(url))?.headers.get('content-length') ?? 0),
  }));
  return Promise.all(files);
}

export async function deleteModelFile({ url }: Pick<StoredModelFile, 'url'>): Promise<void> {
  await (await caches.open(MODEL_CACHE)).delete(url);
}
