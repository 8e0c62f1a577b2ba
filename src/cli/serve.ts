import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { LensError, messageOf } from '../game/errors';
import { ISOLATION_HEADERS } from '../runtime/isolation';
import { PACKAGE_ROOT } from './paths';

/** Fixed, because the browser keeps work and offline files for one address. It spells WOLF on a telephone. */
const DEFAULT_PORT = '9653';
const LOOPBACK = '127.0.0.1';
const USAGE = `Usage: werewolf-lens [serve] [--port ${DEFAULT_PORT}] [--host ${LOOPBACK}]

Serves the page. --port 0 takes any free port; --host 0.0.0.0 lets other machines in.`;

function listen(server: Server, port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const taken = `Port ${port} is in use, perhaps by Werewolf Lens itself. Choose another with --port.`;
      reject(
        new LensError(error.code === 'EADDRINUSE' ? taken : `Cannot listen on ${host}: ${messageOf(error)}`),
      );
    });
    server.listen(port, host, resolve);
  });
}

/** Resolves once the page is being served; the server then keeps the process alive. */
export async function serve(argv: string[]): Promise<void> {
  const { values } = parseArgs({
    args: argv,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: LOOPBACK },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new LensError(`--port must be a number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty host to mean every interface.
  const host = values.host || LOOPBACK;
  const site = join(PACKAGE_ROOT, 'dist');
  if (!existsSync(join(site, 'index.html')))
    throw new LensError('The site has not been built. Run `npm run build` first.');
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    try {
      files(request, response);
    } catch {
      // sirv throws on a backward Range header, which must not end the server.
      response.destroy();
    }
  });
  await listen(server, Number(values.port), host);
  const { port } = server.address() as AddressInfo;
  console.log(
    `Werewolf Lens is at http://${host.includes(':') ? `[${host}]` : host}:${port}/ (Ctrl+C stops it)`,
  );
}
