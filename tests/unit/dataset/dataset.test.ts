import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Dataset } from '../../../src/dataset/dataset';
import { folderSource } from '../../../src/dataset/files';
import { readDatasetGames } from '../../../src/formats/transcripts/dataset-json';
import { clearDownloads, keptDownloadBytes } from '../../../src/storage/downloads';
import { startDatasetServer, type DatasetServer } from '../../support/dataset-server';
import { madeUpDataset, madeUpRecord, madeUpVideoPath } from '../../support/made-up-dataset';

vi.mock('../../../src/runtime/pause', () => import('../../support/skipped-waits'));

const game = readDatasetGames(madeUpRecord(1))[0]!;
const VIDEO = Buffer.from(madeUpDataset()[madeUpVideoPath(1)]!);
const bytesOf = async (file: File) => Buffer.from(await file.arrayBuffer());

describe('from a server', () => {
  let server: DatasetServer;
  let dataset: Dataset;
  const ranges = () => server.requests.map(({ range }) => range);

  async function stopPartWay() {
    server.fail('.mp4', { stallAfter: 20_000 }, 1);
    const stopper = new AbortController();
    const stopped = dataset.video(game, { signal: stopper.signal, onProgress: () => stopper.abort() });
    await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
    return keptDownloadBytes();
  }

  beforeEach(async () => {
    server = await startDatasetServer();
    dataset = new Dataset({ url: server.url.slice(0, -1) });
    await clearDownloads();
  });
  afterEach(async () => {
    vi.unstubAllGlobals();
    await server.close();
  });

  it("reads the splits, with or without Ego4D's test split, and no video", async () => {
    expect((await dataset.splitsPresent()).size).toBe(6);
    await expect(dataset.games('Ego4D/test')).rejects.toThrow('There is no Ego4D/split/test.json');
    server.files.set('Ego4D/split/test.json', JSON.stringify([madeUpRecord(9, 'Ego4D')]));
    expect((await dataset.splitsPresent()).get('Ego4D/test')![0]!.origin!.recordingId).toBe('made-up-9');
    expect(server.requests.filter(({ path }) => path.endsWith('.mp4'))).toEqual([]);
  });

  it('gives a size without the video, also where HEAD is refused', async () => {
    expect(await dataset.videoSize(game)).toBe(VIDEO.length);
    expect(server.requests.map(({ method }) => method)).toEqual(['HEAD']);
    server.fail('.mp4', 'refuse-head');
    expect(await dataset.videoSize(game)).toBe(VIDEO.length);
    expect(await dataset.videoSize(readDatasetGames(madeUpRecord(77))[0]!)).toBeNull();
  });

  it('downloads a name with double spaces through a redirect, once', async () => {
    const onProgress = vi.fn();
    const video = await dataset.video(game, { onProgress });
    expect(video.name).toBe('Made Up  NIGHT #1_Game1.mp4');
    expect(onProgress).toHaveBeenLastCalledWith(VIDEO.length, VIDEO.length);
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
    expect(server.requests).toHaveLength(1);
    expect(await keptDownloadBytes()).toBe(VIDEO.length);
  });

  it('joins a large video from its stored parts in order', async () => {
    const large = Buffer.alloc(9_000_000, VIDEO.subarray(0, 251));
    server.files.set(madeUpVideoPath(1), large);
    await dataset.video(game);
    expect((await bytesOf(await dataset.video(game))).equals(large)).toBe(true);
    expect(server.requests).toHaveLength(1);
  });

  it('keeps nothing when told not to', async () => {
    expect((await dataset.video(game, { store: 'unfinished' })).size).toBe(VIDEO.length);
    expect(await keptDownloadBytes('unfinished')).toBe(0);
    expect(await keptDownloadBytes()).toBe(0);
  });

  it('goes on from where the user stopped it', async () => {
    const kept = await stopPartWay();
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
    expect(ranges()).toEqual([undefined, `bytes=${kept}-`]);
  });

  it('starts again if the file has changed since', async () => {
    await stopPartWay();
    const changed = Buffer.from(VIDEO).reverse();
    server.files.set(madeUpVideoPath(1), changed);
    expect((await bytesOf(await dataset.video(game))).equals(changed)).toBe(true);
  });

  it('starts again if the server ignores ranges', async () => {
    await stopPartWay();
    server.fail('.mp4', 'ignore-range');
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
  });

  it('mends a broken download by itself, even without storage', async () => {
    await deleteDB('werewolf-lens-downloads');
    vi.stubGlobal('indexedDB', undefined);
    server.fail('.mp4', { breakAfter: 15_000 }, 2);
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
    expect(ranges()).toEqual([undefined, 'bytes=15000-', 'bytes=30000-']);
  });

  it('gives up on one that keeps breaking, and keeps what came', async () => {
    server.fail('.mp4', { breakAfter: 1000 }, 4);
    server.fail('.mp4', { breakAfter: 0 });
    await expect(dataset.video(game)).rejects.toThrow('keeps breaking off');
    expect(await keptDownloadBytes()).toBe(4000);
  });

  it.each([
    [{ status: 503 }, /answered 503.*later/],
    [{ status: 429 }, /too many requests/],
    [{ status: 403 }, /refuses access/],
    [{ status: 404 }, /There is no Youtube/],
    [{ pageAs: 'text/html' }, /web page/],
    [{ pageAs: 'application/octet-stream' }, /web page/],
    ['redirect-to-page', /redirected to .* web page/],
    ['redirect-loop', /Could not download .*redirect/],
  ] as const)('names the fault %j, which does not stick', async (fault, message) => {
    server.fail('Youtube', fault);
    await expect(dataset.games('Youtube/val')).rejects.toThrow(message);
    await expect(dataset.video(game)).rejects.toThrow(message);
    server.mend();
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
  });

  it('names a split that is cut short, and a server that is gone', async () => {
    server.files.set('Youtube/split/val.json', '[{"Dialogue": [');
    await expect(dataset.games('Youtube/val')).rejects.toThrow(/val.json .* cannot be read/);
    await server.close();
    await expect(dataset.games('Youtube/val')).rejects.toThrow('Check the connection');
  });

  it("explains that Ego4D's videos are not there, without asking", async () => {
    await expect(dataset.video(readDatasetGames(madeUpRecord(6, 'Ego4D'))[0]!)).rejects.toThrow('licence');
    expect(server.requests).toEqual([]);
  });
});

describe('from a folder', () => {
  const chosen = (contents: Record<string, Uint8Array | string>) =>
    Object.entries(contents).map(([path, content]) =>
      Object.assign(new File([content as BlobPart], path.split('/').at(-1)!), {
        webkitRelativePath: `downloads/data/${path}`,
      }),
    );

  it('finds splits and videos at any depth', async () => {
    const dataset = new Dataset(folderSource(chosen(madeUpDataset())));
    expect(await dataset.games('Youtube/train')).toHaveLength(2);
    expect(await dataset.videoSize(game)).toBe(VIDEO.length);
    expect((await bytesOf(await dataset.video(game))).equals(VIDEO)).toBe(true);
  });

  it('refuses another folder, and a clone without its large files', async () => {
    expect(() => folderSource(chosen({ 'notes.json': '[]' }))).toThrow('not the dataset');
    const pointer = 'version https://git-lfs.github.com/spec/v1\nsize 5\n';
    const dataset = new Dataset(folderSource(chosen({ ...madeUpDataset(), [madeUpVideoPath(1)]: pointer })));
    await expect(dataset.video(game)).rejects.toThrow('git lfs pull');
  });
});

it('refuses an address that is not on the web', () => {
  expect(() => new Dataset({ url: 'my mirror' })).toThrow('not a web address');
});
