import { isAbort, LensError, messageOf } from '../game/errors';

/** The hub counts requests over five minutes, and a page may not be allowed to read when they end. */
const UNTOLD_RESET_MILLISECONDS = 60_000;
const ADVICE: Partial<Record<string, string>> = {
  cors: '; that host must allow cross-origin requests, and not redirect in a circle',
  'same-origin': '; it must not redirect elsewhere',
};

const RELAYED_HEADER = 'werewolf-lens-fault';

export class DownloadError extends LensError {
  override name = 'DownloadError';

  constructor(
    message: string,
    /** Without `mayPass`, it is a wrong answer that waiting cannot mend. */
    readonly hint: { status?: number; mayPass?: boolean; resetMilliseconds?: number } = {},
  ) {
    super(message);
  }
}

export function fileNameOf(url: URL): string {
  const name = url.pathname.split('/').at(-1) || url.host;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** From Retry-After, in seconds or as a date, or else from the hub's `RateLimit: "resolvers";r=0;t=55`. */
function millisecondsToReset({ headers, status }: Response): number {
  const reset =
    headers.get('retry-after') ?? /\br=0;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] ?? '';
  const told = /^\d+$/.test(reset) ? 1000 * Number(reset) : Date.parse(reset) - Date.now();
  return told || (status === 429 ? UNTOLD_RESET_MILLISECONDS : 0);
}

export function webPageError(url: URL, reply: Response): DownloadError {
  const how = reply.redirected ? `redirected to ${new URL(reply.url).host}, which sent` : 'sent';
  return new DownloadError(
    `${url.host} ${how} a web page instead of ${fileNameOf(url)}. The network may want you to sign in, or the address is wrong.`,
  );
}

/** The service worker's reply when its own download has failed. A rejection would reach the page without its cause. */
export function relayFault(error: unknown): Response {
  return new Response(null, {
    status: 424,
    headers: { [RELAYED_HEADER]: encodeURIComponent(messageOf(error)) },
  });
}

/** Null for a reply that carries the file. */
export function faultOf(url: URL, reply: Response): DownloadError | null {
  const { ok, status, headers } = reply;
  const relayed = reply.type === 'basic' && headers.get(RELAYED_HEADER);
  if (relayed) return new DownloadError(decodeURIComponent(relayed));
  if (ok) return headers.get('content-type')?.includes('text/html') ? webPageError(url, reply) : null;
  const mayPass = status >= 500 || status === 408 || status === 429;
  const advice = `${status === 429 ? ' It has had too many requests.' : ''}${mayPass ? ' Try again later.' : ''}`;
  const hint = { status, mayPass, resetMilliseconds: millisecondsToReset(reply) };
  return new DownloadError(`${url.host} answered ${status} for ${fileNameOf(url)}.${advice}`, hint);
}

/** Throws only if no server answers. Revalidates, so that a bad copy in the browser's cache cannot stick. */
export function send(url: URL, request: RequestInit): Promise<Response> {
  return fetch(url, { cache: 'no-cache', ...request }).catch((cause: unknown) => {
    if (isAbort(cause)) throw cause;
    const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
    const advice = ADVICE[request.mode ?? ''] ?? '';
    const message = `Could not download ${fileNameOf(url)} from ${url.host} (${reason}). Check the connection${advice}.`;
    throw new DownloadError(message, { mayPass: true });
  });
}

/** Only a hint: across origins, a gzipped reply shows its packed length and hides that it is packed. */
export function lengthOf({ headers }: Response): number | null {
  return headers.has('content-encoding') ? null : Number(headers.get('content-length')) || null;
}
