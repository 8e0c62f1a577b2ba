import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { listModels } from '../../scripts/vite/shipped-models';
import { chooseGames, seenByTextModel } from '../../src/dataset/fusion-games';
import { FusedOutputs } from '../../src/features/fusion/fused-outputs';
import { footageOf, hasLearntFrom } from '../../src/features/fusion/footage';
import { faultInUses } from '../../src/features/fusion/plan';
import { serves } from '../../src/features/fusion/head-entries';
import { Attribution } from '../../src/fusion/attribution';
import { mismatchOf, publishedEncoder } from '../../src/fusion/binding';
import { applyHead } from '../../src/fusion/head';
import { readHead, writeHead } from '../../src/fusion/head-file';
import { layOutClock } from '../../src/game/clock';
import type { Game } from '../../src/game/game';
import { perStrategy } from '../../src/game/strategy';
import {
  chosenFusionHead,
  deleteFusionHead,
  keepFusionHead,
  listFusionHeads,
} from '../../src/storage/fusion-heads';
import { perCrop } from '../../src/video/features';
import { MADE_UP_BINDING } from '../support/fusion-examples';
import { inventedGame } from '../support/invented-game';

// Written by version 1. Never regenerate it: later releases must keep opening it.
const VERSION_1 = readFileSync('tests/fixtures/fusion/head-v1.json', 'utf8');
const TEXT = {
  base: perStrategy(() => 0.2),
  context: perStrategy(() => 0.6),
  embedding: new Float32Array(8),
};

function filmed(game: Game, id: string, offset = 0) {
  const attached = { id, name: `${game.title}.mp4`, origin: { kind: 'file' as const } };
  return { game, attached, clock: layOutClock({ ...game, videoOffsets: [offset] }) };
}

describe('the head file', () => {
  test('of version 1 gives the answers it always gave', () => {
    const answer = applyHead(readHead(VERSION_1), TEXT, new Float32Array(44).fill(50.5, 8));
    expect(answer.video.Accusation).toBeCloseTo(0.008631, 5);
    expect(answer['context+video'].Accusation).toBeCloseTo(0.304316, 5);
  });

  test('is read as it was written', () => {
    expect(readHead(writeHead(readHead(VERSION_1)))).toEqual(readHead(VERSION_1));
  });

  test('records the games and recordings that it learnt from, and none of their words', () => {
    const [seen, other] = [inventedGame(1), inventedGame(2)];
    const text = writeHead({ ...readHead(VERSION_1), learntFrom: [footageOf(filmed(seen, 'a'))] });
    const probes = [filmed(seen, 're-encoded'), filmed(other, 'a'), filmed(other, 'b')];
    expect(probes.map((open) => hasLearntFrom(readHead(text), open))).toEqual([true, true, false]);
    expect(text).not.toContain(seen.utterances[0]!.text);
    expect(readHead(VERSION_1).learntFrom).toBeUndefined();
  });

  test.each([
    ['"version": 1', '"version": 2', 'mine.json is version 2, from a newer Werewolf Lens'],
    ['"kind": "fusion"', '"kind": "text"', 'not a fusion head'],
    ['"featureSize": 12', '"featureSize": 13', 'weights for Accusation do not fit'],
    [/"lambda": [\d.]+/, '"lambda": 2', '"lambda" is wrong'],
    [/"fuse": "..../, '"fuse": "', 'layers.Accusation.fuse'],
    [/"fuse": "....../, '"fuse": "//////', 'must be finite'],
    [/}\s*$/, '', 'mine.json is not JSON'],
  ])('with %s changed to %s is refused', (good, bad, message) => {
    expect(() => readHead(VERSION_1.replace(good, bad), 'mine.json')).toThrow(message);
  });

  test('ships from a folder under models/', () => {
    const models = mkdtempSync(join(tmpdir(), 'models-'));
    mkdirSync(join(models, 'ours'));
    writeFileSync(join(models, 'ours', 'manifest.json'), VERSION_1);
    expect(listModels(models)).toMatchObject([{ folder: 'ours', kind: 'fusion', name: 'Made-up head' }]);
    rmSync(models, { recursive: true });
  });

  test.each([
    [{}, {}, null],
    [{ id: 'renamed' }, {}, null],
    [{ id: 'other', sha256: '0' }, {}, 'the text model made-up-text, and this page runs other'],
    [{ contextSha256: '0' }, {}, 'another build of the text model'],
    [{}, { id: 'mvit', sha256: '0' }, 'the video encoder made-up-encoder, and this page runs mvit'],
    [{}, { profile: 'paper' as const }, 'profile “fast”'],
  ])('beside a text model with %j and an encoder with %j', (textModel, encoder, objection) => {
    const present = {
      textModel: { ...MADE_UP_BINDING.textModel, ...textModel },
      encoder: { ...MADE_UP_BINDING.encoder, ...encoder },
    };
    expect(mismatchOf(readHead(VERSION_1), present)).toEqual(objection && expect.stringContaining(objection));
  });
});

test('heads kept by version 1 of the database open, and a newer database is refused by name', async () => {
  const old = { key: 'old', name: 'Old', bytes: VERSION_1.length, text: VERSION_1, keptAt: 1 };
  const version1 = await openDB('werewolf-lens-fusion', 1, {
    upgrade(created) {
      void created.createObjectStore('heads', { keyPath: 'key' }).put(old);
      void created.createObjectStore('choices').put('old', 'head');
    },
  });
  version1.close();
  await keepFusionHead({ ...old, key: 'new', keptAt: 2 });
  expect((await listFusionHeads()).map(({ key }) => key)).toEqual(['new', 'old']);
  expect(await chosenFusionHead()).toBe('old');
  await deleteFusionHead('new');
  expect(await listFusionHeads()).toEqual([old]);

  (await openDB('werewolf-lens-fusion', 2)).close();
  await expect(listFusionHeads()).rejects.toThrow('a newer Werewolf Lens');
});

describe('fused outputs', () => {
  const features = (level: number) => ({
    ...perCrop(() => new Float32Array(12).fill(level)),
    motion: perCrop(() => 0),
  });
  afterEach(() => vi.restoreAllMocks());

  test('are computed once for each pair of text and video, and not without both', () => {
    const outputs = new FusedOutputs(readHead(VERSION_1));
    const videos = [features(50), features(52), { missing: 'past-end' as const }, undefined];
    vi.spyOn(performance, 'now').mockReturnValue(0);
    const { fused } = outputs.some([TEXT, TEXT, TEXT, TEXT], videos);
    expect(fused[1]!.video.Accusation).toBeGreaterThan(fused[0]!.video.Accusation);
    expect(fused.slice(2)).toEqual([undefined, undefined]);
    expect(outputs.some([TEXT], videos).fused[0]).toBe(fused[0]);
  });

  test('of a long game come in slices of time', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
    const outputs = new FusedOutputs(readHead(VERSION_1));
    const videos = Array.from({ length: 20 }, (_, level) => features(level));
    const texts = videos.map(() => TEXT);
    expect(outputs.some(texts, videos).finished).toBe(false);
    await outputs.all(texts, videos);
    expect(outputs.some(texts, videos).fused).not.toContain(undefined);
  });
});

test('a change is the picture’s only if other pictures of the game would not bring it', () => {
  // Accusation rises with the picture's level. Defense rises for any picture.
  const layer = (weight: number, predictBias: number) => ({
    fuse: new Float32Array(44).fill(weight, 8),
    fuseBias: [0],
    predict: [9],
    predictBias,
  });
  const layers = { ...perStrategy(() => null), Accusation: layer(1, 0), Defense: layer(0.001, 9) };
  const head = { ...readHead(VERSION_1), layers };
  const owed = (levels: number[]) =>
    new Attribution(
      head,
      8,
      levels.map((level) => perCrop(() => new Float32Array(12).fill(level))),
    ).owedToPicture(
      ['Accusation', 'Defense'],
      { output: TEXT, strategies: ['Accusation', 'Defense'] },
      { mode: 'video', thresholds: perStrategy(() => 0.5) },
    );
  expect([owed([1, 1, 0, 0]), owed([1, 1, 1, 1])]).toEqual([['Accusation'], []]);
});

test('a head for one recording, or for published features, serves nothing else', () => {
  const origin = { source: 'Youtube', recordingId: 'a', gameId: 'Game1' } as const;
  const views = [
    filmed(inventedGame(1), 'the sample'),
    filmed(inventedGame(1), 'a user’s'),
    filmed({ ...inventedGame(1), origin }, 'a clip'),
    filmed({ ...inventedGame(1), origin: { ...origin, source: 'Ego4D' } }, 'a clip'),
    null,
  ];
  const served = (change: object) =>
    views.map((open) =>
      Number(serves({ head: { ...readHead(VERSION_1), ...change } } as never, open as never)),
    );
  expect(served({})).toEqual([1, 1, 1, 1, 1]);
  expect(served({ onlyFor: 'the sample' })).toEqual([1, 0, 0, 0, 0]);
  expect(served({ encoder: publishedEncoder('Youtube') })).toEqual([0, 0, 1, 0, 1]);
});

describe('a plan', () => {
  const games = (name: string, length: number): Game[] =>
    Array.from({ length }, (_, place) => ({ title: `${name} ${place}`, players: [], utterances: [] }));
  const splits = {
    'Youtube/train': games('a', 5),
    'Youtube/val': games('b', 4),
    'Youtube/test': games('c', 3),
  };

  test('never gives a clip two uses, and says which the text model has seen', () => {
    const unseen = chooseGames(splits, 'unseen', 2);
    expect(unseen.map(({ use, game }) => `${use}: ${game.title}`)).toEqual([
      'train: b 0',
      'train: b 1',
      'validation: b 2',
      'validation: b 3',
      'test: c 0',
      'test: c 1',
    ]);
    expect(seenByTextModel(unseen, ['Youtube/train'])).toEqual([]);
    expect(seenByTextModel(chooseGames(splits, 'paper', Infinity), ['Youtube/train'])).toEqual([
      expect.stringContaining('5 of the head’s training games'),
    ]);
  });

  test('with the same footage in training and test is refused', () => {
    const uses = (['train', 'validation', 'test'] as const).map((use, seed) => ({
      use,
      title: use,
      footage: footageOf(filmed(inventedGame(seed), use)),
    }));
    const withTest = (...given: Parameters<typeof filmed>) =>
      faultInUses([...uses, { use: 'test', title: 'Copy', footage: footageOf(filmed(...given)) }]);
    expect(faultInUses(uses)).toBeNull();
    expect(withTest(inventedGame(9), 'train')).toContain('the same footage');
    expect(withTest(inventedGame(0), 're-encoded')).toContain('the same game');
    // A later game of one long recording.
    expect(withTest(inventedGame(9), 'train', 600)).toBeNull();
  });
});
