import { createHash } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { madeUpDataset } from './made-up-dataset';

const ROOT = '/datasets/made-up/resolve/main/';
const STORE = '/store/';
const PAGE = '<!doctype html><title>Sign in</title><p>Sign in to use this network.';

export type Fault =
  | { status: number; headers?: Record<string, string> }
  /** A web page with status 200, under this content type. */
  | { pageAs: string }
  | { breakAfter: number }
  | { stallAfter: number }
  | 'drop'
  | 'silent'
  /** As a page on another origin sees it, Content-Length is then the packed length. */
  | 'gzip'
  | 'redirect-to-page'
  | 'redirect-loop'
  | 'ignore-range'
  | 'refuse-head';

export interface DatasetServer {
  /** Stands for the hub's `…/resolve/main/`. */
  url: string;
  /** By path in the dataset; may be changed while the server runs. */
  files: Map<string, Uint8Array | string>;
  /** Those that reached a file, after any redirect. */
  requests: { method: string; path: string; range: string | undefined }[];
  /** Spoils the next `times` answers for every path that holds `pathPart`. */
  fail(pathPart: string, fault: Fault, times?: number): void;
  mend(): void;
  close(): Promise<void>;
}

function sendFile(request: IncomingMessage, response: ServerResponse, content: Buffer, fault?: Fault): void {
  const range = fault === 'ignore-range' ? null : /^bytes=(\d+)-$/.exec(request.headers.range ?? '');
  const from = Number(range?.[1] ?? 0);
  if (range && from >= content.length) return void response.writeHead(416).end();
  response.writeHead(range ? 206 : 200, {
    'content-type': 'application/octet-stream',
    'content-length': content.length - from,
    etag: `"${createHash('sha1').update(content).digest('hex')}"`,
    ...(range && { 'content-range': `bytes ${from}-${content.length - 1}/${content.length}` }),
  });
  const rest = content.subarray(from);
  if (request.method === 'HEAD' || typeof fault !== 'object') response.end(rest);
  else if ('stallAfter' in fault) response.write(rest.subarray(0, fault.stallAfter));
  else if ('breakAfter' in fault) {
    response.flushHeaders();
    // A moment later, so that the client has read what was sent.
    response.write(rest.subarray(0, fault.breakAfter), () => setTimeout(() => response.destroy(), 100));
  }
}

/** A loopback stand-in for the hub: its layout, CORS, ranges, and videos behind a redirect. */
export async function startDatasetServer(
  contents: Record<string, Uint8Array | string> = madeUpDataset(),
): Promise<DatasetServer> {
  const files = new Map(Object.entries(contents));
  const requests: DatasetServer['requests'] = [];
  let faults: { pathPart: string; fault: Fault; times: number }[] = [];

  const server = createServer((request, response) => {
    const { url = '', method = 'GET' } = request;
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'range');
    response.setHeader('access-control-expose-headers', 'etag, content-range, retry-after');
    const redirect = (location: string) => void response.writeHead(302, { location }).end();
    const page = (status: number, type = 'text/html') =>
      void response.writeHead(status, { 'content-type': type }).end(PAGE);
    if (method === 'OPTIONS') return void response.writeHead(204).end();
    if (url === '/sign-in') return page(200);
    if (url.startsWith(ROOT) && url.endsWith('.mp4')) return redirect(url.replace(ROOT, STORE));

    const path = decodeURIComponent(url.replace(ROOT, '').replace(STORE, ''));
    requests.push({ method, path, range: request.headers.range });
    const fault = faults.find((one) => path.includes(one.pathPart) && one.times-- > 0)?.fault;
    if (fault === 'redirect-loop') return redirect(url);
    if (fault === 'redirect-to-page') return redirect('/sign-in');
    if (fault === 'refuse-head' && method === 'HEAD') return page(405);
    if (fault === 'drop') return void request.socket.destroy();
    if (fault === 'silent') return;
    if (typeof fault === 'object' && 'status' in fault) {
      for (const [name, value] of Object.entries(fault.headers ?? {})) response.setHeader(name, value);
      return page(fault.status);
    }
    if (typeof fault === 'object' && 'pageAs' in fault) return page(200, fault.pageAs);
    const content = files.get(path);
    if (content === undefined) return page(404);
    if (fault === 'gzip') response.setHeader('content-encoding', 'gzip');
    sendFile(request, response, fault === 'gzip' ? gzipSync(content) : Buffer.from(content), fault);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${ROOT}`,
    files,
    requests,
    fail: (pathPart, fault, times = Infinity) => void faults.push({ pathPart, fault, times }),
    mend: () => void (faults = []),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
