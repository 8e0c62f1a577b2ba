import { quote } from '../../formats/reading';
import { LensError } from '../../game/errors';
import type { Job } from '../../session';

/** Resolves an address from a link against the site. */
export function hostedUrl(address: string): URL {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new LensError(`${quote(address)} is not a plain http or https address.`);
}

export function isElsewhere(url: URL): boolean {
  return url.origin !== location.origin;
}

/** `same-origin` also refuses a redirect to a host that the viewer has not agreed to. */
export function requestFor(url: URL): RequestInit {
  return { mode: isElsewhere(url) ? 'cors' : 'same-origin', referrerPolicy: 'no-referrer' };
}

/** The job's lane is free meanwhile, so that a slow host holds up nothing else. */
export async function fetchHosted(address: string, job: Job, largestBytes?: number): Promise<File> {
  const [url, { download }] = [hostedUrl(address), await import('../../runtime/download')];
  return job.waitFor(download(url, { ...job.transfer(), largestBytes, request: requestFor(url) }));
}
