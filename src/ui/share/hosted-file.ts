import { quote } from '../../formats/reading';
import { LensError, messageOf } from '../../game/errors';
import { formatBytes } from '../download';
import type { Job } from './receiving.svelte';

/** Resolves an address from a link against the site. */
export function hostedUrl(address: string): URL {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new LensError(`${quote(address)} is not a plain http or https address.`);
}

export function isElsewhere(url: URL): boolean {
  return url.origin !== location.origin;
}

function nameOf(url: URL): string {
  const name = url.pathname.split('/').at(-1) || url.host;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

async function request(url: URL, signal: AbortSignal): Promise<Response> {
  // `same-origin` also refuses a redirect to a host that the viewer has not agreed to.
  const access = isElsewhere(url)
    ? ({ mode: 'cors', credentials: 'omit' } as const)
    : ({ mode: 'same-origin' } as const);
  try {
    return await fetch(url, { ...access, cache: 'no-cache', referrerPolicy: 'no-referrer', signal });
  } catch (cause) {
    const advice = isElsewhere(url)
      ? 'that host must allow cross-origin requests'
      : 'it must not redirect elsewhere';
    const message = `Could not get ${nameOf(url)} from ${url.host} (${messageOf(cause)}). Check the connection; ${advice}.`;
    throw new LensError(message, { cause });
  }
}

/** Streams into a blob, which the browser keeps on disk when it is large. */
export async function fetchHosted(url: URL, { signal, report }: Job, largestBytes = Infinity): Promise<File> {
  const name = nameOf(url);
  const response = await request(url, signal);
  const type = response.headers.get('content-type') ?? '';
  if (!response.ok || !response.body || type.includes('text/html')) {
    void response.body?.cancel();
    throw new LensError(
      `${url.host} ${response.ok ? 'sent a web page' : `answered ${response.status}`} for ${name}.`,
    );
  }
  const total = Number(response.headers.get('content-length'));
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((loaded += chunk.length) > largestBytes) return controller.error();
      report(`Downloading ${name}`, total ? Math.min(1, loaded / total) : null);
      controller.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter)).blob().catch((cause: unknown) => {
    const fault =
      loaded > largestBytes ? `is over the limit of ${formatBytes(largestBytes)}` : 'broke off. Try again';
    throw new LensError(`The download of ${name} ${fault}.`, { cause });
  });
  signal.throwIfAborted();
  // A fixed date, so that a second download counts as the same file.
  return new File([content], name, { type, lastModified: 0 });
}
