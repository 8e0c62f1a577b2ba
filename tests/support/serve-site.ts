// Serves dist/ for the browser tests. `vite preview` would spend seconds gzipping the models for every page.
import { createServer } from 'node:http';
import sirv from 'sirv';
import { ISOLATION_HEADERS } from '../../src/runtime/isolation';

const serve = sirv('dist', { dev: true, etag: true });

createServer((request, response) => {
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
  serve(request, response);
}).listen(Number(process.argv[2]), '127.0.0.1');
