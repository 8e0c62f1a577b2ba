import 'fake-indexeddb/auto';
import { createHash, randomBytes } from 'node:crypto';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { download, type DownloadOptions } from '../../../src/runtime/download';
import { readModelFiles } from '../../../src/runtime/model-source';
import { clearDownloads, keptDownloadBytes } from '../../../src/storage/downloads';
import { startDatasetServer, type DatasetServer } from '../../support/dataset-server';
import { pause, waits } from '../../support/skipped-waits';

vi.mock('../../../src/runtime/pause', () => import('../../support/skipped-waits'));

const FILES = { small: randomBytes(10_000), large: randomBytes(4_100_000), text: Buffer.alloc(90_000, 'ab') };
type Name = keyof typeof FILES;
const expectedOf = (content: Buffer) => ({
  bytes: content.length,
  sha256: createHash('sha256').update(content).digest('hex'),
});
const MODEL = { expected: expectedOf(FILES.large), store: 'unfinished' } as const;

let server: DatasetServer;
const get = (name: string, options?: DownloadOptions) => download(new URL(name, server.url), options);
const ranges = () => server.requests.map(({ range }) => range);

async function expectWhole(name: Name, options?: DownloadOptions) {
  expect(Buffer.from(await (await get(name, options)).arrayBuffer()).equals(FILES[name])).toBe(true);
}

async function stopPartWay(name: Name, options: DownloadOptions) {
  server.fail(name, { stallAfter: 5000 }, 1);
  const stopper = new AbortController();
  const stopped = get(name, { ...options, signal: stopper.signal, onProgress: () => stopper.abort() });
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
}

beforeEach(async () => {
  server = await startDatasetServer(FILES);
  pause.mockClear();
  await deleteDB('werewolf-lens-downloads');
});
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await server.close();
});

test('a file has its name, its type and no date, and a small one needs no storage', async () => {
  server.files.set('two words', FILES.small);
  const file = await get('two%20words', { expected: expectedOf(FILES.small), store: 'unfinished' });
  expect(file).toMatchObject({ name: 'two words', type: 'application/octet-stream', lastModified: 0 });
  await expectWhole('large');
  expect(await indexedDB.databases()).toEqual([]);
});

describe('patience', () => {
  test('outlasts an outage of 1.5 s', async () => {
    server.fail('small', 'drop', 3);
    await expectWhole('small');
    expect(waits()).toEqual([500, 1000, 2000]);
  });

  test('is short with a server that was never reached, and long with one that was', async () => {
    vi.setSystemTime(0);
    server.fail('small', 'drop');
    await expect(get('small')).rejects.toThrow('Could not download small');
    expect(Date.now()).toBe(3500);

    pause.mockClear();
    server.fail('text', { status: 503 }, 1);
    server.fail('text', 'drop');
    await expect(get('text')).rejects.toThrow('Could not download text');
    expect(waits()).toEqual([500, 1000, 2000, 4000, 8000, 16_000]);
  });

  test('counts only attempts without progress', async () => {
    server.fail('small', { breakAfter: 1000 }, 9);
    await expectWhole('small');
    expect(waits()).toEqual(Array(9).fill(500));
  });

  test('does not take the same bytes again for progress', async () => {
    const fetchFromServer = fetch;
    vi.spyOn(globalThis, 'fetch').mockImplementation((url, { signal } = {}) =>
      fetchFromServer(url, { signal }),
    );
    server.fail('small', { breakAfter: 1000 });
    await expect(get('small')).rejects.toThrow('keeps breaking off');
    expect(server.requests).toHaveLength(7);
  });

  test.each<[Record<string, string>, number]>([
    [{ 'retry-after': '7' }, 7000],
    [{ 'retry-after': new Date(90_000).toUTCString() }, 90_000],
    [{ ratelimit: '"resolvers";r=0;t=55' }, 55_000],
    [{ 'retry-after': 'soon' }, 60_000],
    [{}, 60_000],
  ])('heeds a 429 with %j', async (headers, wait) => {
    vi.setSystemTime(0);
    server.fail('small', { status: 429, headers }, 1);
    await expectWhole('small');
    expect(waits()).toEqual([wait]);
  });

  test('hangs up on a stall, and goes on', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    server.fail('small', { stallAfter: 5000 }, 1);
    const onProgress = vi
      .fn()
      .mockImplementationOnce(() => setImmediate(() => vi.advanceTimersByTime(20_000)));
    await expectWhole('small', { onProgress });
    expect(ranges()).toEqual([undefined, 'bytes=5000-']);
  });

  test('gives up on a server that never answers', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    server.fail('small', 'silent');
    const refused = expect(get('small')).rejects.toThrow('(no answer)');
    await vi.waitUntil(() => server.requests.length);
    vi.advanceTimersByTime(60_000);
    await refused;
    expect(waits()).toEqual([]);
  });

  test('ends with a cancel', async () => {
    const real = await vi.importActual<{ pause: typeof pause }>('../../../src/runtime/pause');
    const stopper = new AbortController();
    pause.mockImplementationOnce((...given) => (setImmediate(() => stopper.abort()), real.pause(...given)));
    server.fail('small', { status: 429, headers: { 'retry-after': '500' } });
    await expect(get('small', { signal: stopper.signal })).rejects.toMatchObject({ name: 'AbortError' });
  });

  test.each([
    [{ status: 404 }, {}, 'answered 404'],
    [{ status: 403 }, {}, 'answered 403'],
    [{ status: 503, headers: { 'retry-after': '3600' } }, {}, 'answered 503'],
    [{ pageAs: 'text/html' }, {}, 'a web page instead of large'],
    [{ pageAs: 'text/html' }, MODEL, 'large is a web page'],
    ['ignore-range', { ...MODEL, expected: { ...MODEL.expected, sha256: '0'.repeat(64) } }, 'SHA-256'],
    ['ignore-range', { largestBytes: 9000 }, 'over the limit of 9 kB'],
  ] as const)('is not spent on %j (%#)', async (fault, options, message) => {
    server.fail('large', fault);
    await expect(get('large', options)).rejects.toThrow(message);
    expect(server.requests).toHaveLength(1);
    expect(await keptDownloadBytes('unfinished')).toBe(0);
  });
});

describe('stored parts', () => {
  test("of a model are not among the dataset's videos, outlast a sign-in page, and go when it is whole", async () => {
    await stopPartWay('large', MODEL);
    await expectWhole('small', { store: 'whole' });
    expect(await keptDownloadBytes()).toBe(FILES.small.length);
    await clearDownloads();
    expect(await keptDownloadBytes('unfinished')).toBe(5000);

    server.fail('large', { pageAs: 'text/html' }, 1);
    await expect(get('large', MODEL)).rejects.toThrow('a web page');
    await expectWhole('large', MODEL);
    expect(ranges().at(-1)).toBe('bytes=5000-');
    expect(await keptDownloadBytes('unfinished')).toBe(0);
  });

  test("of an earlier release's model are not built on", async () => {
    await stopPartWay('large', MODEL);
    const newer = Buffer.from(FILES.large).reverse();
    server.files.set('large', newer);
    expect((await get('large', { ...MODEL, expected: expectedOf(newer) })).size).toBe(newer.length);
  });

  test.each(['text', 'large'] as const)(
    'of a gzipped %s file from another origin count as whole',
    async (name) => {
      const fetchFromServer = fetch;
      vi.spyOn(globalThis, 'fetch').mockImplementation(async (...given) => {
        const { body, headers } = await fetchFromServer(...given);
        return new Response(body, { headers: [...headers].filter(([name]) => name !== 'content-encoding') });
      });
      server.fail(name, 'gzip');
      const onProgress = vi.fn();
      await expectWhole(name, { store: 'whole', onProgress });
      await expectWhole(name, { store: 'whole' });
      expect(server.requests).toHaveLength(1);
      expect(onProgress.mock.calls.filter(([loaded, total]) => total !== null && loaded > total)).toEqual([]);
    },
  );
});

test("a model's download can be cancelled, and reports progress over all its files", async () => {
  const files = {
    tokens: { path: 'small', ...expectedOf(FILES.small) },
    weights: { path: 'large', ...MODEL.expected },
  };
  const stopper = new AbortController();
  server.fail('large', { stallAfter: 5000 }, 1);
  const stopped = readModelFiles(
    { url: server.url },
    files,
    (loaded) => loaded > 10_000 && stopper.abort(),
    stopper.signal,
  );
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });

  const onDownload = vi.fn();
  const { weights } = await readModelFiles({ url: server.url }, files, onDownload);
  expect(FILES.large.equals(weights)).toBe(true);
  expect(onDownload).toHaveBeenLastCalledWith(4_110_000, 4_110_000);
  expect(ranges().at(-1)).toBe('bytes=5000-');
});
