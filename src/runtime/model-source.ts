import type { GenericSchema } from 'valibot';
import { cachedModelFile, cacheModelFile } from '../storage/model-cache';
import { download, type Transfer } from './download';
import { MANIFEST_NAME, ModelError, parseManifest, type ModelFile } from './manifest';
import { faultIn } from './sha256';

/** A model's folder: an absolute URL ending in a slash, or its files. Either can be sent to a worker. */
export type ModelSource = { url: string } | { files: File[] };
/** The folders that come with the product, by their manifest's `kind`. */
export type ShippedSources = Partial<Record<string, ModelSource>>;
export type Bytes = Uint8Array<ArrayBuffer>;
export type OnDownload = (loadedBytes: number, totalBytes: number) => void;

function fileNamed(files: File[], name: string): File {
  const [match, another] = files.filter((file) => file.name === name);
  if (another) throw new ModelError(`The folder holds more than one ${name}. Choose one model's folder.`);
  if (!match) throw new ModelError(`The folder has no ${name}.`);
  return match;
}

async function readVerified(
  source: ModelSource,
  expected: ModelFile,
  transfer: Transfer,
): Promise<ArrayBuffer> {
  const { path, sha256 } = expected;
  if ('files' in source) {
    const content = await fileNamed(source.files, path).arrayBuffer();
    const fault = await faultIn(content, expected);
    if (fault) throw new ModelError(`${path} ${fault}.`);
    return content;
  }
  const cached = await cachedModelFile(sha256);
  if (cached && !(await faultIn(cached, expected))) return cached;
  const file = await download(new URL(path, source.url), { ...transfer, expected, store: 'unfinished' });
  await cacheModelFile(sha256, file);
  return file.arrayBuffer();
}

export async function readManifest<Manifest>(
  source: ModelSource,
  schema: GenericSchema<unknown, Manifest>,
  signal?: AbortSignal,
): Promise<Manifest> {
  const file =
    'files' in source
      ? fileNamed(source.files, MANIFEST_NAME)
      : await download(new URL(MANIFEST_NAME, source.url), { signal });
  return parseManifest(await file.text(), schema);
}

/** Reads a manifest's files. Each is checked by size and hash before it is used or cached. */
export async function readModelFiles<Role extends string>(
  source: ModelSource,
  files: Record<Role, ModelFile>,
  onDownload?: OnDownload,
  signal?: AbortSignal,
): Promise<Record<Role, Bytes>> {
  const total = Object.values<ModelFile>(files).reduce((sum, { bytes }) => sum + bytes, 0);
  const contents: Record<string, Bytes> = {};
  let done = 0;
  for (const [role, file] of Object.entries<ModelFile>(files)) {
    signal?.throwIfAborted();
    const onProgress = (loaded: number): void => onDownload?.(done + Math.min(loaded, file.bytes), total);
    contents[role] = new Uint8Array(await readVerified(source, file, { signal, onProgress }));
    done += file.bytes;
    onDownload?.(done, total);
  }
  return contents as Record<Role, Bytes>;
}
