import type { GenericSchema } from 'valibot';
import { messageOf } from '../game/errors';
import { cachedModelFile, cacheModelFile } from '../storage/model-cache';
import { MANIFEST_NAME, ModelError, parseManifest, type ModelFile } from './manifest';
import { sha256 } from './sha256';

/** A model's folder: an absolute URL ending in a slash, or its files. Either can be sent to a worker. */
export type ModelSource = { url: string } | { files: File[] };
export type Bytes = Uint8Array<ArrayBuffer>;
export type OnDownload = (loadedBytes: number, totalBytes: number) => void;

async function download(url: URL, name: string, onBytes?: (count: number) => void): Promise<Bytes> {
  try {
    // Revalidated, so that the browser's own cache cannot keep answering with a bad copy.
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const chunks: Bytes[] = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes?.(read.value.length);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (cause) {
    throw new ModelError(
      `Could not download ${name} (${messageOf(cause)}). Check the connection and try again.`,
      {
        cause,
      },
    );
  }
}

async function readLocal(files: File[], name: string): Promise<Bytes> {
  const matches = files.filter((file) => file.name === name);
  if (matches.length > 1)
    throw new ModelError(`The folder holds more than one ${name}. Choose one model's folder.`);
  if (!matches[0]) throw new ModelError(`The folder has no ${name}.`);
  return new Uint8Array(await matches[0].arrayBuffer());
}

async function faultIn(bytes: Bytes, file: ModelFile): Promise<string | null> {
  if (bytes.length !== file.bytes) {
    const isPage = /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    return isPage
      ? 'is a web page, not a model file'
      : `has ${bytes.length} bytes, not the manifest's ${file.bytes}`;
  }
  return (await sha256(bytes)) === file.sha256 ? null : "does not match the manifest's SHA-256";
}

async function readVerified(
  source: ModelSource,
  file: ModelFile,
  onBytes: (count: number) => void,
): Promise<Bytes> {
  if ('files' in source) {
    const bytes = await readLocal(source.files, file.path);
    const fault = await faultIn(bytes, file);
    if (fault) throw new ModelError(`${file.path} ${fault}.`);
    onBytes(bytes.length);
    return bytes;
  }
  const cached = await cachedModelFile(file.sha256);
  if (cached && !(await faultIn(cached, file))) {
    onBytes(cached.length);
    return cached;
  }
  const bytes = await download(new URL(file.path, source.url), file.path, onBytes);
  const fault = await faultIn(bytes, file);
  if (fault) throw new ModelError(`The download of ${file.path} ${fault}. It was not kept; try again.`);
  await cacheModelFile(file.sha256, bytes);
  return bytes;
}

export async function readManifest<Manifest>(
  source: ModelSource,
  schema: GenericSchema<unknown, Manifest>,
): Promise<Manifest> {
  const bytes =
    'files' in source
      ? await readLocal(source.files, MANIFEST_NAME)
      : await download(new URL(MANIFEST_NAME, source.url), MANIFEST_NAME);
  return parseManifest(new TextDecoder().decode(bytes), schema);
}

/** Reads a manifest's files. Each is checked by size and hash before it is used or cached. */
export async function readModelFiles<Role extends string>(
  source: ModelSource,
  files: Record<Role, ModelFile>,
  onDownload?: OnDownload,
): Promise<Record<Role, Bytes>> {
  const entries = Object.entries<ModelFile>(files);
  const total = entries.reduce((sum, [, file]) => sum + file.bytes, 0);
  let [loaded, reportedPercent] = [0, -1];
  const onBytes = (count: number): void => {
    loaded = Math.min(loaded + count, total);
    const percent = Math.floor((100 * loaded) / total);
    if (percent > reportedPercent) onDownload?.(loaded, total);
    reportedPercent = percent;
  };
  const contents = await Promise.all(
    entries.map(async ([role, file]) => [role, await readVerified(source, file, onBytes)]),
  );
  return Object.fromEntries(contents) as Record<Role, Bytes>;
}
