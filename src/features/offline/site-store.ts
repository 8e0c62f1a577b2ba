import { LensError } from '../../game/errors';
import { download, type Transfer } from '../../runtime/download';
import { DownloadError } from '../../runtime/download-reply';
import type { ModelFile } from '../../runtime/manifest';
import { readModelFiles, type OnDownload } from '../../runtime/model-source';
import { faultIn } from '../../runtime/sha256';
import { listModelFiles } from '../../storage/model-cache';

/** The service worker answers this address with its `Site`. No host has such a file. */
export const SITE_LISTING = 'site-listing.json';
export const HOME_PAGE = 'index.html';
/** The service worker lets a request with this header through to the host. */
export const FROM_HOST_HEADER = 'x-from-host';
/** Anything larger waits until it is used, or until the user prepares for offline. */
export const LARGEST_UNASKED_BYTES = 1_000_000;
const PREPARED_MARK = 'prepared-for-offline';
const WITH_OPTIONAL = 'with optional models';
const PROBE = 'werewolf-lens-probe';

export interface SiteFile {
  path: string;
  type: string;
  bytes: number;
  sha256: string;
}

/** One build of the site. Model files are listed apart, because the model cache keeps them. */
export interface Site {
  files: SiteFile[];
  models: { folder: string; files: Record<string, ModelFile>; optional?: boolean }[];
}

export class OfflineError extends LensError {
  override name = 'OfflineError';
}

const STORAGE_FULL = "The browser's storage is full. Free some disk space and try again.";
const isFull = (error: unknown): boolean => error instanceof Error && error.name === 'QuotaExceededError';

/** A service worker that fails to install cannot say why, so the page tries for itself whether there is room. */
export async function requireRoom(): Promise<void> {
  const probe = new Response(new Uint8Array(LARGEST_UNASKED_BYTES));
  const stored = globalThis.caches
    ?.open(PROBE)
    .then((cache) => cache.put(PROBE, probe).finally(() => caches.delete(PROBE)));
  if (await stored?.catch(isFull)) throw new OfflineError(STORAGE_FULL);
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

  /** The same store, with or without the models that the site can do without. */
  withOptional(wanted: boolean): SiteStore {
    const models = this.site.models.filter(({ optional }) => wanted || !optional);
    return new SiteStore({ ...this.site, models }, this.root);
  }

  get totalBytes(): number {
    return sizeOf(this.site.files) + sizeOf(this.#modelFiles());
  }

  async stored(file: SiteFile): Promise<Response | undefined> {
    return this.#open()
      .then((cache) => cache.match(this.#keyOf(file)))
      .catch(() => undefined);
  }

  /** The stored copy, or else a download that is checked and then stored. */
  async read(file: SiteFile): Promise<Response> {
    const stored = await this.stored(file);
    if (stored) return stored;
    const response = await this.#download(file);
    // A full disk must not stop the page.
    await this.#open()
      .then((cache) => cache.put(this.#keyOf(file), response.clone()))
      .catch(() => undefined);
    return response;
  }

  /** Also replaces a stored copy that has been damaged. */
  async store(file: SiteFile, transfer?: Transfer): Promise<void> {
    const cache = await this.#open();
    const stored = await cache.match(this.#keyOf(file));
    if (stored && !(await faultIn(await stored.arrayBuffer(), file))) return;
    await cache.put(this.#keyOf(file), await this.#download(file, transfer)).catch((error: unknown) => {
      throw isFull(error) ? new OfflineError(STORAGE_FULL) : error;
    });
  }

  async storeEverything(onProgress?: OnDownload, signal?: AbortSignal): Promise<void> {
    let done = 0;
    const report = (loaded: number): void => onProgress?.(done + loaded, this.totalBytes);
    for (const file of this.site.files) {
      signal?.throwIfAborted();
      await this.store(file, { signal, onProgress: report });
      onProgress?.((done += file.bytes), this.totalBytes);
    }
    for (const { folder, files } of this.site.models) {
      const source = { url: new URL(`models/${folder}/`, this.root).href };
      await readModelFiles(source, files, report, signal);
      done += sizeOf(Object.values(files));
    }
    if (await this.missingBytes()) throw new OfflineError(STORAGE_FULL);
  }

  async missingBytes(): Promise<number> {
    const keys = new Set((await (await this.#open()).keys()).map(({ url }) => url));
    const cached = new Set((await listModelFiles()).map(({ sha256 }) => sha256));
    return sizeOf([
      ...this.site.files.filter((file) => !keys.has(this.#keyOf(file))),
      ...this.#modelFiles().filter(({ sha256 }) => !cached.has(sha256)),
    ]);
  }

  /** A prepared site takes an update only once all of the update is stored. */
  async isPrepared(): Promise<boolean> {
    return (await (await this.#open()).match(this.root + PREPARED_MARK)) !== undefined;
  }

  async isPreparedWithOptional(): Promise<boolean> {
    const mark = await (await this.#open()).match(this.root + PREPARED_MARK);
    return (await mark?.text()) === WITH_OPTIONAL;
  }

  async markPrepared(prepared: boolean): Promise<void> {
    const cache = await this.#open();
    const mark = new Response(this.site.models.some(({ optional }) => optional) ? WITH_OPTIONAL : '');
    if (prepared) await cache.put(this.root + PREPARED_MARK, mark);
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

  async #download(expected: SiteFile, transfer?: Transfer): Promise<Response> {
    const { path, type, bytes } = expected;
    const url = new URL(path === HOME_PAGE ? '' : path, this.root);
    // The browser's own cache saves a download, but may hold an error page or another build's file.
    for (const cache of ['default', 'reload'] as const) {
      const request = { cache, headers: { [FROM_HOST_HEADER]: '1' } };
      try {
        const file = await download(url, { ...transfer, expected, store: 'unfinished', request });
        return new Response(file, { headers: { 'content-type': type, 'content-length': String(bytes) } });
      } catch (error) {
        if (!(error instanceof DownloadError) || error.hint.mayPass) throw error;
      }
    }
    throw new OfflineError(`The host's ${path} is not the file this site was built with. It was not kept.`);
  }
}
