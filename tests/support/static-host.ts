import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticHost {
  /** Ends in a slash. */
  url: string;
  /** Paths below `url`, with the time at which each was asked for. */
  requests: { path: string; time: number }[];
  /** Answers, by path, that come before the folder's. */
  overrides: Map<string, RequestListener>;
  /** Change it to deploy another build. */
  folder: string;
  /** While true, every connection breaks. */
  down: boolean;
  close(): Promise<void>;
}

/** A plain host on this machine: a folder under a sub-path, with no headers but those given. */
export async function startStaticHost(
  folder: string,
  headers: Record<string, string> = {},
): Promise<StaticHost> {
  const subPath = '/some/repo/';
  const server = createServer((request, response) => {
    if (host.down) return void request.socket.destroy();
    const { pathname } = new URL(request.url!, host.url);
    if (!pathname.startsWith(subPath)) return void response.writeHead(404).end();
    const path = pathname.slice(subPath.length);
    host.requests.push({ path, time: Date.now() });
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = `/${path}`;
    (host.overrides.get(path) ?? sirv(host.folder, { dev: true, etag: true }))(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host: StaticHost = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    requests: [],
    overrides: new Map(),
    folder,
    down: false,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return host;
}

/** An override that answers 200 with this content. */
export function answerWith(type: string, content: string | Buffer, headers = {}): RequestListener {
  return (_, response) => response.writeHead(200, { 'content-type': type, ...headers }).end(content);
}
