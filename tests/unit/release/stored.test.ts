// What users stored with the first release opens whole.
import 'fake-indexeddb/auto';
import { openAsBlob, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Dataset } from '../../../src/dataset/dataset';
import { readBundle } from '../../../src/formats/sharing/bundle';
import { readLink } from '../../../src/formats/sharing/link';
import { readTranscript } from '../../../src/formats/transcripts/read-transcript';
import { readHead, writeHead } from '../../../src/fusion/head-file';
import type { Game } from '../../../src/game/game';
import { parseManifest } from '../../../src/runtime/manifest';
import { clearFeatureCache } from '../../../src/storage/feature-cache';
import { chosenFusionHead, listFusionHeads } from '../../../src/storage/fusion-heads';
import { SavedWork } from '../../../src/storage/saved-work';
import { JournalPage } from '../../../src/storage/work-journal';
import { importFeatures } from '../../../src/video/feature-file';
import { FeatureStore } from '../../../src/video/feature-store';
import { videoManifestSchema } from '../../../src/video/video-manifest';
import { FRIDAY, HEADS, MOVED_THRESHOLDS, SATURDAY, SUNDAY, VIDEO } from '../../fixtures/release-1/games';
import { releasedJson, releasedPath, releasedText, storedRecords } from '../../fixtures/release-1/release';
import { fillStorage } from '../../fixtures/release-1/storage';

const ANALYSIS = releasedJson('friday.lens.json');
const CLIP = readFileSync(VIDEO.path);
const FEATURES = readFileSync(releasedPath('features.bin'));
const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());

/** The clip's windows and frames are found under the keys that the video stage asks for. */
async function expectReleasedFeatures() {
  const manifest = parseManifest(releasedText('models/video.json'), videoManifestSchema);
  const store = await FeatureStore.open(new Blob([CLIP]), manifest, manifest.profiles.fast);
  for (const start of [1, 2]) {
    const { left, centre, right, motion } = (await store.window({ start, end: start + 2 }))!;
    const values = Float32Array.of(...left, ...centre, ...right, motion.left, motion.centre, motion.right);
    const { value } = storedRecords('werewolf-lens-features', 'entries').find(({ key }) =>
      String(key).endsWith(`/${start}-${start + 2}`),
    )!;
    expect(value).toMatchObject({ bytes: { $bytes: Buffer.from(values.buffer).toString('base64') } });
  }
  expect(await store.frames([1, 1.5, 2, 2.5, 3, 3.5])).toHaveLength(6);
}

describe('the browser’s storage', () => {
  beforeAll(async () => {
    const items = Object.create({
      getItem: (key: string) => items[key] ?? null,
      setItem: (key: string, value: string) => (items[key] = value),
    });
    vi.stubGlobal('localStorage', items);
    await fillStorage(releasedText('storage.json'));
  });

  test('gives every game, and what is known about it', async () => {
    const work = new SavedWork();
    const { summaries, unreadable } = await work.list();
    expect(unreadable).toEqual([]);
    expect(summaries).toMatchObject([
      { title: 'The robber’s alibi', open: true, corrected: false, videoName: 'sample.mp4' },
      { title: SUNDAY.title, open: false, corrected: true, videoName: 'Made Up Night_Game2.mp4' },
      { title: FRIDAY.title, open: true, corrected: true, videoName: VIDEO.name },
      { title: SATURDAY.title, open: true, corrected: false, videoName: null },
    ]);
    for (const { key, value } of storedRecords('werewolf-lens-work', 'games')) {
      expect(await work.load(String(key))).toMatchObject({ game: value });
    }
  });

  test('gives the edit in the journal, which may replace the stored game', async () => {
    const [left, ...others] = JournalPage.leftOver();
    expect([left?.draft.game, others]).toMatchObject([SATURDAY, []]);
    expect(await new SavedWork().save(left!.draft, 'recovered')).toBe('recovered');
  });

  test('gives the heads, and the choice between them', async () => {
    expect(await listFusionHeads()).toMatchObject([
      { name: HEADS.newest },
      { name: HEADS.chosen, key: await chosenFusionHead(), text: releasedText('head.json') },
    ]);
  });

  test('gives the video features', expectReleasedFeatures);

  test('gives a downloaded video without the network', async () => {
    vi.stubGlobal('fetch', () => Promise.reject(new Error('There is no network.')));
    const [address] = storedRecords('werewolf-lens-downloads', 'parts')[0]!.key as [string];
    const mirror = new Dataset({ url: address.slice(0, address.indexOf('Youtube/')) });
    expect(await bytesOf(await mirror.video(SUNDAY as Game))).toEqual(CLIP);
  });
});

describe('a file or link', () => {
  const model = { ...ANALYSIS.model, mode: 'context+video' };
  model.thresholds = { ...model.thresholds, ...MOVED_THRESHOLDS['context+video'] };

  test('the analysis file', async () => {
    const reading = await readTranscript('friday.lens.json', readFileSync(releasedPath('friday.lens.json')));
    expect(reading).toMatchObject({ games: [FRIDAY], saved: { ...ANALYSIS, model }, warnings: [] });
  });

  test('the link', async () => {
    expect(await readLink(releasedText('link.txt'))).toMatchObject({
      shared: { game: FRIDAY, model },
      view: 'present',
      time: 21.5,
      utterance: '7',
      video: 'games/friday.mp4',
    });
  });

  test('the bundle', async () => {
    const { shared, features, video } = await readBundle(await openAsBlob(releasedPath('friday.werewolf')));
    expect(shared).toMatchObject({ game: FRIDAY, model });
    expect(video).toMatchObject({ name: VIDEO.name, type: 'video/mp4' });
    expect(CLIP.equals(await bytesOf(video!))).toBe(true);
    expect(FEATURES.equals(features!)).toBe(true);
  });

  test('the feature file', async () => {
    await clearFeatureCache();
    await importFeatures(new Blob([CLIP]), FEATURES);
    await expectReleasedFeatures();
  });

  test('the head', () => {
    const text = releasedText('head.json');
    expect(JSON.parse(writeHead(readHead(text)))).toMatchObject(JSON.parse(text));
  });
});
