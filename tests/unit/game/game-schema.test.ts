import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { analysisOf, asCertain, withPredictions } from '../../../src/analysis/analyse';
import { readAnalysisFile, writeAnalysis } from '../../../src/formats/analysis-file';
import { Report } from '../../../src/formats/reading';
import { readBundle, writeBundle } from '../../../src/formats/sharing/bundle';
import { readLink, writeLink } from '../../../src/formats/sharing/link';
import { perStrategy } from '../../../src/game/strategy';
import { SavedWork } from '../../../src/storage/saved-work';
import { isGame } from '../../../src/storage/work-records';
import fixture from '../../fixtures/saved-work/version-1.json';
import { smallGame } from '../../support/small-game';

// As if `added` had been written into the list at every level, and nowhere else.
vi.mock('../../../src/game/game-schema', async (original) => {
  const list = await original<typeof import('../../../src/game/game-schema')>();
  const v = await import('valibot');
  for (const { entries } of [list.gameSchema, list.playerSchema, list.utteranceSchema, list.originSchema])
    Object.assign(entries, { added: v.optional(v.string()) });
  return list;
});

const plain = smallGame();
const withFirst = <Item>([first, ...rest]: Item[], change: object) => [{ ...first!, ...change }, ...rest];

describe('a field that is added to the list', () => {
  const game = {
    ...plain,
    added: 'to the game',
    origin: { source: 'Youtube' as const, recordingId: 'part1', gameId: 'Game1', added: 'to the origin' },
    players: withFirst(plain.players, { added: 'to one player' }),
    utterances: withFirst(plain.utterances, { added: 'to one utterance' }),
  };

  test('is kept by the analysis file', () => {
    const model = { id: 'm', sha256: '', mode: 'base' as const, thresholds: perStrategy(() => 0.5) };
    const predictions = game.utterances.map(() => asCertain([]));
    const analysis = analysisOf(model, [withPredictions(game, predictions)]);
    const { games, saved } = readAnalysisFile(JSON.parse(writeAnalysis(analysis)), new Report());
    expect(games).toStrictEqual([game]);
    expect(saved).toEqual(analysis);
  });

  test('is kept by a link', async () => {
    const { hash } = new URL(await writeLink('https://example.org/', { shared: { game } }));
    expect(await readLink(hash)).toEqual({ shared: { game } });
  });

  test('is kept by a bundle', async () => {
    const bundle = await writeBundle({ shared: { game }, features: null, video: null });
    expect((await readBundle(bundle)).shared).toStrictEqual({ game });
  });

  test('is kept and checked by stored work, which may lack it', async () => {
    const [work, details] = [new SavedWork(), fixture.stores.summaries['fixture-1']];
    await work.save({ details, replaces: [], game }, 'first');
    expect(await work.load(details.key)).toHaveProperty('game', game);
    expect(isGame(plain)).toBe(true);
    expect(isGame({ ...plain, added: 7 })).toBe(false);
    expect(isGame({ ...plain, utterances: withFirst(plain.utterances, { added: 7 }) })).toBe(false);
  });
});

test.each([
  [true, { clock: 'sundial', origin: 3, seated: null, staged: 'yes', unknown: 1 }],
  [false, { videoOffsets: ['soon'] }],
  [false, { players: [{ name: 'Maren' }] }],
  [false, { utterances: withFirst(plain.utterances, { labels: undefined }) }],
  [false, { utterances: withFirst(plain.utterances, { id: '2' }) }],
])('a stored game is readable (%s) with %j', (readable, change) => {
  expect(isGame({ ...plain, ...change })).toBe(readable);
});
