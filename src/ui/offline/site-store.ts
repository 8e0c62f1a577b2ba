import { LensError, messageOf } from '../../game/errors';
import type { ModelFile } from '../../runtime/manifest';
import { readModelFiles, type OnDownload } from '../../runtime/model-source';
import { sha256 } from '../../runtime/sha256';
import { hasCachedModelFile } from '../../storage/model-cache';

/** The service worker answers this address with its `Site`. No host has such a file. */
export const SITE_LISTING = 'site-listing.json';
export const HOME_PAGE = 'index.html';
/** The service worker lets a request with this header through to the host. */
export const FROM_HOST_HEADER = 'x-from-host';
const PREPARED_MARK = 'prepared-for-offline';

export interface SiteFile {
  path: string;
  type: string;
  bytes: number;
  sha256: string;
}

/** One build of the site. Model files are listed apart, because the model cache keeps them. */
export interface Site {
  files: SiteFile[];
  models: { folder: string; files: Record<string, ModelFile> }[];
}

export class OfflineError extends LensError {
  override name = 'OfflineError';
}

const sizeOf = (files: readonly { bytes: number }[]): number =>
  files.reduce((sum, { bytes }) => sum + bytes, 0);

/** Keeps a build's files under their hashes, so that two builds share what is equal and never mix what is not. */
export class SiteStore {
  constructor(
    readonly site: Site,
    /** The site's address, ending in a slash. */
    private readonly root: string,
  ) {}

  get totalBytes(): number {
    return sizeOf(this.site.files) + sizeOf(this.#modelFiles());
  }

  /** The stored copy, or else a download that is checked and then stored. */
  async read(file: SiteFile): Promise<Response> {
    const cache = await this.#open().catch(() => undefined);
    const stored = await cache?.match(this.#keyOf(file)).catch(() => undefined);
    if (stored) return stored;
    const response = await this.#download(file);
    // A full disk must not stop the page.
    await cache?.put(this.#keyOf(file), response.clone()).catch(() => undefined);
    return response;
  }

  /** Also replaces a stored copy that has been damaged. */
  async store(file: SiteFile, signal?: AbortSignal): Promise<void> {
    const cache = await this.#open();
    const stored = await cache.match(this.#keyOf(file));
    if (stored && (await sha256(new Uint8Array(await stored.arrayBuffer()))) === file.sha256) return;
    await cache.put(this.#keyOf(file), await this.#download(file, signal));
  }

  async storeEverything(onProgress?: OnDownload, signal?: AbortSignal): Promise<void> {
    let done = 0;
    for (const file of this.site.files) {
      signal?.throwIfAborted();
      await this.store(file, signal);
      onProgress?.((done += file.bytes), this.totalBytes);
    }
    for (const { folder, files } of this.site.models) {
      signal?.throwIfAborted();
      const source = { url: new URL(`models/${folder}/`, this.root).href };
      await readModelFiles(source, files, (loaded) => onProgress?.(done + loaded, this.totalBytes));
      done += sizeOf(Object.values(files));
    }
    if (await this.missingBytes()) {
      throw new OfflineError('The browser would not keep every file. Free some disk space and try again.');
    }
  }

  async missingBytes(): Promise<number> {
    const keys = new Set((await (await this.#open()).keys()).map(({ url }) => url));
    let missing = sizeOf(this.site.files.filter((file) => !keys.has(this.#keyOf(file))));
    for (const file of this.#modelFiles())
      if (!(await hasCachedModelFile(file.sha256))) missing += file.bytes;
    return missing;
  }

  /** A prepared site takes an update only once all of the update is stored. */
  async isPrepared(): Promise<boolean> {
    return (await (await this.#open()).match(this.root + PREPARED_MARK)) !== undefined;
  }

  async markPrepared(prepared: boolean): Promise<void> {
    const cache = await this.#open();
    if (prepared) await cache.put(this.root + PREPARED_MARK, new Response());
    else await cache.delete(this.root + PREPARED_MARK);
  }

  async dropOtherBuilds(): Promise<void> {
    const cache = await this.#open();
    const wanted = new Set([this.root + PREPARED_MARK, ...this.site.files.map((file) => this.#keyOf(file))]);
    for (const key of await cache.keys()) if (!wanted.has(key.url)) await cache.delete(key);
  }

  #open(): Promise<Cache> {
    return caches.open(`werewolf-lens-site ${this.root}`);
  }

  #keyOf(file: SiteFile): string {
    return `${this.root}sha256/${file.sha256}`;
  }

  #modelFiles(): ModelFile[] {
    return this.site.models.flatMap(({ files }) => Object.values(files));
  }

  async #download(file: SiteFile, signal?: AbortSignal): Promise<Response> {
    const url = new URL(file.path === HOME_PAGE ? '' : file.path, this.root);
    // The browser's own cache saves a download, but may hold an error page or another build's file.
    for (const cache of ['default', 'reload'] as const) {
      let bytes: Uint8Array<ArrayBuffer>;
      try {
        const response = await fetch(url, { cache, signal, headers: { [FROM_HOST_HEADER]: '1' } });
        bytes = new Uint8Array(await response.arrayBuffer());
      } catch (cause) {
        signal?.throwIfAborted();
        const message = `Could not download ${file.path} (${messageOf(cause)}). Check the connection and try again.`;
        throw new OfflineError(message, { cause });
      }
      if (bytes.length === file.bytes && (await sha256(bytes)) === file.sha256) {
        return new Response(bytes, {
          headers: { 'content-type': file.type, 'content-length': String(file.bytes) },
        });
      }
    }
    throw new OfflineError(
      `The host's ${file.path} is not the file this site was built with. It was not kept.`,
    );
  }
}
