import { forgetDownload, keepPart, keptDownload, type KeptDownload } from '../storage/downloads';
import type { Transfer } from './files';
import { DatasetError } from './layout';
import { accept, fileNameOf, lengthOf, send, webPageError } from './request';

const PART_BYTES = 4_000_000;
const ATTEMPTS = 4;
const MILLISECONDS_BETWEEN_REPORTS = 100;

const bytesIn = ({ parts }: KeptDownload): number => parts.reduce((sum, { size }) => sum + size, 0);
const editionOf = ({ headers }: Response): string | null =>
  headers.get('etag') ?? headers.get('last-modified');

/** Asks for the rest of `begun`, or for everything if the server cannot give that or its file has changed. */
async function connect(
  url: URL,
  begun: KeptDownload | null,
  signal?: AbortSignal,
): Promise<{ response: Response; download: KeptDownload } | null> {
  const from = begun ? bytesIn(begun) : 0;
  // If-Range would need a CORS preflight, so the answer's size and edition are compared instead.
  const response = await send(url, { signal, headers: from ? { range: `bytes=${from}-` } : {} });
  if (begun && from && [206, 416].includes(response.status)) {
    const isSameFile =
      from + (lengthOf(response) ?? NaN) === begun.total && editionOf(response) === begun.edition;
    if (response.ok && isSameFile) return { response, download: begun };
    await response.body?.cancel();
    return connect(url, null, signal);
  }
  if (!(await accept(url, response))) return null;
  await forgetDownload(url.href);
  return { response, download: { total: lengthOf(response), edition: editionOf(response), parts: [] } };
}

/** Adds the response's body to `download`, storing it part by part. Says whether it came to its end. */
async function receive(
  url: URL,
  response: Response,
  download: KeptDownload,
  transfer: Transfer,
): Promise<boolean> {
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let stored = bytesIn(download);
  let [loaded, reportedAt] = [stored, -Infinity];
  const store = async (): Promise<void> => {
    const part = new Blob(chunks);
    if (!stored && /^\s*<(!doctype|html)/i.test(await part.slice(0, 100).text()))
      throw webPageError(url, response);
    if (part.size) download.parts.push(await keepPart(url.href, download, stored, part));
    [chunks, stored] = [[], loaded];
  };
  const reader = response.body?.getReader();
  for (;;) {
    const read = await reader?.read().catch(() => null);
    if (!read || read.done) {
      await store();
      return Boolean(read) && loaded >= (download.total ?? 0);
    }
    chunks.push(read.value);
    loaded += read.value.length;
    if (loaded - stored >= PART_BYTES) await store();
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) continue;
    reportedAt = performance.now();
    transfer.onProgress?.(loaded, download.total);
  }
}

/** Null if there is no such file. What has arrived is kept in the browser's storage, where there is any. */
export async function downloadResumably(url: URL, transfer: Transfer): Promise<Blob | null> {
  const { signal, onProgress, keep = true } = transfer;
  signal?.throwIfAborted();
  let download = await keptDownload(url.href);
  const wasKept = download !== null && bytesIn(download) === download.total;
  for (let attempt = 1; !download || !wasKept; attempt++) {
    const connection = await connect(url, download, signal);
    if (!connection) return null;
    ({ download } = connection);
    const finished = await receive(url, connection.response, download, transfer);
    signal?.throwIfAborted();
    if (finished) break;
    if (attempt === ATTEMPTS) {
      throw new DatasetError(
        `The download of ${fileNameOf(url)} from ${url.host} keeps breaking off. Check the connection and try again.`,
      );
    }
  }
  const content = new Blob(download.parts);
  if (!keep && !wasKept) await forgetDownload(url.href);
  onProgress?.(content.size, content.size);
  return content;
}
