import { formatBytes } from '../game/wording';
import { Parts, type Keeping } from '../storage/downloads';
import { DownloadError, faultOf, fileNameOf, lengthOf, send, webPageError } from './download-reply';
import { pause } from './pause';
import { faultIn, isWebPage, type Expected } from './sha256';

const PART_BYTES = 4_000_000;
/** Milliseconds, after each attempt in a row that brought nothing new. */
const WAITS = [500, 1000, 2000, 4000, 8000, 16_000];
/** `answer` is long because the service worker answers only when it has the whole file. */
const MILLISECONDS = { unreached: 2000, answer: 60_000, stall: 20_000, longestWait: 600_000, report: 100 };

export interface Transfer {
  signal?: AbortSignal;
  /** `total` is null when the server does not say. */
  onProgress?: (loaded: number, total: number | null) => void;
}

export interface DownloadOptions extends Transfer {
  expected?: Expected;
  largestBytes?: number;
  store?: Keeping;
  request?: RequestInit;
}

interface Job extends DownloadOptions {
  url: URL;
  parts: Parts;
  answered?: boolean;
}

/** Streams a file, going on after breaks and stalls. Throws a DownloadError, or the signal's reason. */
export async function download(url: URL, options: DownloadOptions = {}): Promise<File> {
  const { signal, onProgress, expected, store } = options;
  const isSmall = store === 'unfinished' && expected && expected.bytes <= PART_BYTES;
  const parts = new Parts(url, isSmall ? undefined : store);
  await parts.load();
  await persevere({ ...options, url, parts });
  // A fixed date, so that a second download counts as the same file.
  const file = new File(parts.blobs, fileNameOf(url), { type: parts.blobs[0]?.type, lastModified: 0 });
  const fault = expected && (await faultIn(await file.arrayBuffer(), expected));
  if (fault || store === 'unfinished') await parts.forget();
  signal?.throwIfAborted();
  if (fault) throw new DownloadError(`The download of ${file.name} ${fault}. It was not kept; try again.`);
  onProgress?.(file.size, file.size);
  return file;
}

async function persevere(job: Job): Promise<void> {
  const { parts, signal } = job;
  const began = Date.now();
  let [failures, furthest] = [0, parts.bytes];
  while (parts.bytes !== parts.total) {
    await attempt(job).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (!(error instanceof DownloadError) || !error.hint.mayPass) throw error;
      if (parts.bytes > furthest) [failures, furthest] = [0, parts.bytes];
      const wait = Math.max(WAITS[failures++] ?? Infinity, error.hint.resetMilliseconds ?? 0);
      const unreached = !job.answered && Date.now() - began > MILLISECONDS.unreached;
      if (unreached || wait > MILLISECONDS.longestWait) throw error;
      return pause(wait, signal);
    });
  }
}

async function attempt(job: Job): Promise<void> {
  const line = new AbortController();
  const hangUp = (): void => line.abort(new Error('no answer'));
  let timer = setTimeout(hangUp, MILLISECONDS.answer);
  try {
    await receive(job, await connect(job, AbortSignal.any([line.signal, job.signal ?? []].flat())), () => {
      clearTimeout(timer);
      timer = setTimeout(hangUp, MILLISECONDS.stall);
    });
  } finally {
    clearTimeout(timer);
    hangUp();
  }
}

/** Asks for the rest, or for everything if the server cannot give that or its file has changed. */
async function connect(job: Job, signal: AbortSignal, from = job.parts.bytes): Promise<Response> {
  const { url, parts, request, expected } = job;
  const headers = new Headers(request?.headers);
  // If-Range would need a CORS preflight, so the answer's size and edition are compared instead.
  if (from) headers.set('range', `bytes=${from}-`);
  const reply = await send(url, { ...request, headers, signal });
  job.answered = true;
  const edition = expected?.sha256 ?? reply.headers.get('etag') ?? reply.headers.get('last-modified');
  if (from && [206, 416].includes(reply.status)) {
    if (reply.ok && from + (lengthOf(reply) ?? NaN) === parts.total && edition === parts.edition)
      return reply;
    await reply.body?.cancel();
    return connect(job, signal, 0);
  }
  const fault = faultOf(url, reply);
  // An expected file may be a web page, so its hash decides, unless that would cost the parts.
  if (fault && !(expected && reply.ok && !from)) throw fault;
  await parts.forget();
  [parts.total, parts.edition] = [expected?.bytes ?? lengthOf(reply), edition];
  return reply;
}

async function receive(job: Job, reply: Response, onAlive: () => void): Promise<void> {
  const { url, parts, expected, largestBytes = Infinity } = job;
  const subject = `The download of ${fileNameOf(url)} from ${url.host}`;
  const reader = (reply.body ?? new Blob().stream()).getReader();
  const chunks: BlobPart[] = [];
  let [loaded, reportedAt] = [parts.bytes, -Infinity];
  for (;;) {
    onAlive();
    const read = await reader.read().catch(() => null);
    if (read?.value) chunks.push(read.value);
    loaded += read?.value?.length ?? 0;
    if (loaded > largestBytes)
      throw new DownloadError(`${subject} is over the limit of ${formatBytes(largestBytes)}.`);
    // A body that is cut short fails, so one that ends is whole, whatever length was announced.
    if (read?.done) parts.total = loaded;
    else if (loaded > (parts.total ?? Infinity)) parts.total = null;
    if (!read?.value || loaded - parts.bytes >= PART_BYTES) {
      const part = new Blob(chunks.splice(0), { type: reply.headers.get('content-type') ?? '' });
      if (!expected && !parts.bytes && isWebPage(await part.slice(0, 100).arrayBuffer()))
        throw webPageError(url, reply);
      await parts.add(part);
    }
    if (!read) throw new DownloadError(`${subject} keeps breaking off. Try again later.`, { mayPass: true });
    if (read.done) return;
    if (performance.now() - reportedAt < MILLISECONDS.report) continue;
    reportedAt = performance.now();
    job.onProgress?.(loaded, parts.total);
  }
}
