import { messageOf } from '../game/errors';
import { DatasetError } from './layout';

export function fileNameOf(url: URL): string {
  return decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf('/') + 1));
}

export function webPageError(url: URL, response: Response): DatasetError {
  const how = response.redirected ? `redirected to ${new URL(response.url).host}, which sent` : 'sent';
  return new DatasetError(
    `${url.host} ${how} a web page instead of ${fileNameOf(url)}. The network may want you to sign in, or the address is not the dataset's.`,
  );
}

function adviceFor(status: number): string {
  if (status === 401 || status === 403)
    return 'It refuses access; download the dataset and open its folder instead.';
  return status === 429 ? 'It has had too many requests; wait a minute and try again.' : 'Try again later.';
}

/** Follows redirects, sends no cookies, and throws only if no server answers. */
export async function send(url: URL, init: RequestInit): Promise<Response> {
  try {
    // Not cached by the browser, so that an error page cannot stick and a video is not stored twice.
    return await fetch(url, { mode: 'cors', credentials: 'omit', cache: 'no-store', ...init });
  } catch (cause) {
    init.signal?.throwIfAborted();
    const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
    throw new DatasetError(
      `Could not get ${fileNameOf(url)} from ${url.host} (${reason}). Check the connection; a mirror must also allow cross-origin requests and not redirect in a circle.`,
      { cause },
    );
  }
}

/** The response if it carries the file, null if there is no such file, and otherwise an error that says why. */
export async function accept(url: URL, response: Response): Promise<Response | null> {
  const isPage = response.headers.get('content-type')?.includes('text/html');
  if (response.ok && !isPage) return response;
  await response.body?.cancel();
  if (response.status === 404) return null;
  if (response.ok) throw webPageError(url, response);
  throw new DatasetError(
    `${url.host} answered ${response.status} for ${fileNameOf(url)}. ${adviceFor(response.status)}`,
  );
}

export function lengthOf(response: Response): number | null {
  const length = response.headers.get('content-length');
  return length === null || response.headers.has('content-encoding') ? null : Number(length);
}
