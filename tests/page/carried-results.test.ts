import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import moves from '../../models/moves/manifest.json';
import manifest from '../../models/strategy/manifest.json';
import { fusionFeature } from '../../src/features/fusion';
import { HostedVideos, Intake } from '../../src/features/intake';
import { shareFeature } from '../../src/features/share';
import { sampleLink, shortestLink } from '../../src/features/share/short-link';
import { textFeature } from '../../src/features/text';
import { videoFeature } from '../../src/features/video';
import { packResults } from '../../src/formats/carried-results';
import type { Game } from '../../src/game/game';
import { perStrategy } from '../../src/game/strategy';
import { analyseGames, type Job, type OpenGame, type Session, type Stream } from '../../src/session';
import { resultsModelOf, type TextFacts } from '../../src/strategy/results-model';
import { openTab, transcript, video } from './support/tab.svelte';

const fakes = vi.hoisted(() => ({
  read: [] as string[],
  hosted: new Map<string, BlobPart>(),
  phone: { current: false },
}));
const [CARRIED, COMPUTED] = [0.9, 0.1];

vi.mock('../../src/session/screen', () => ({ phone: fakes.phone }));
vi.mock('../../src/strategy/text-client', async () => {
  const { default: manifest } = await import('../../models/strategy/manifest.json');
  const { perStrategy } = await import('../../src/game/strategy');
  const answer = perStrategy(() => COMPUTED);
  class TextClient {
    manifest = async () => manifest;
    predict = async (lines: { text: string }[], from: number) =>
      lines.slice(from).map(({ text }) => {
        fakes.read.push(text);
        return { base: answer, context: answer, embedding: new Float32Array(1) };
      });
    stop() {}
  }
  return { TextClient };
});
vi.mock('../../src/features/intake/hosted-stream', () => ({
  glimpse: async (address: string) => ({ start: new Blob([fakes.hosted.get(`/${address}`)!]).slice(0, 400) }),
  openStream: async (note: Stream, url: string) => ({ ...note, url, info: { duration: 60 }, bytes: null }),
}));

// Unlike a browser, the made-up DOM sends this after `replaceState`.
window.addEventListener('hashchange', (event) => event.stopImmediatePropagation());

const fixture = (name: string) => readFileSync(`tests/fixtures/sharing/${name}`);
const SAMPLE: Game = JSON.parse(readFileSync('public/sample/alibi.json', 'utf8')).games[0];

beforeEach(async () => {
  const answer = { base: perStrategy(() => 0.8), context: perStrategy(() => CARRIED) };
  const model = resultsModelOf(manifest as TextFacts, moves);
  const results = await packResults(
    SAMPLE,
    model,
    SAMPLE.utterances.map(() => answer),
  );
  const utterances = SAMPLE.utterances.map((line) => ({
    ...line,
    probabilities: answer.context,
    strategies: [],
  }));
  const games = [{ ...SAMPLE, utterances, votes: { paper: [], full: [] }, results }];
  const record = { ...model, mode: 'context', thresholds: model.thresholds.context };
  fakes.hosted.set(
    '/sample/analysed.json',
    JSON.stringify({ format: 'werewolf-lens', version: 1, model: record, games }),
  );
  vi.stubGlobal('fetch', async ({ pathname }: URL) => new Response(new Blob([fakes.hosted.get(pathname)!])));
  fakes.read = [];
  fakes.phone.current = false;
});

function features(session: Session) {
  const { registry } = session;
  const { add } = registry;
  const { text } = add(textFeature(session));
  const listening = { lane: {}, goesBeforeVideo: () => false } as never;
  const { video } = add(videoFeature({ ...session, text, listening }));
  add(fusionFeature({ ...session, text, video, dataset: {} as never }));
  add(shareFeature({ ...session, intake: registry.stateOf(Intake), hosted: registry.stateOf(HostedVideos) }));
  return { text, video };
}

/** Loads the page at an address. */
async function visit(hash = '') {
  history.replaceState(null, '', `/${hash}`);
  const tab = await openTab(features);
  await tab.settle();
  return Object.assign(tab, {
    shown: () => tab.library.current!,
    answers: () => tab.results.predictions.map((one) => one?.probabilities.Accusation),
  });
}

const reword = (open: OpenGame, at: number) =>
  open.edit((game) => ({
    ...game,
    utterances: game.utterances.with(at, { ...game.utterances[at]!, text: 'New words.' }),
  }));

describe('#sample', () => {
  it('is whole in both text modes without a model, a second time and after a reload', async () => {
    for (const hash of ['#sample', '#sample', '']) {
      const tab = await visit(hash);
      expect([tab.scheduler.status, tab.library.games.length]).toEqual(['done', 1]);
      tab.results.mode = 'base';
      expect(tab.answers()).toEqual(Array(75).fill(0.8));
      tab.results.mode = 'context';
      expect(tab.answers()).toEqual(Array(75).fill(CARRIED));
      expect([tab.text.model.manifest, tab.video.model.manifest]).toEqual([null, null]);
      expect([tab.results.offers('video'), tab.video.stage.waits(tab.shown())]).toEqual([true, true]);
      expect(await shortestLink(tab.results, tab.shown())).toBe(sampleLink());
      tab.close();
    }
  });

  it('has the model read only what an edit can have changed, and keeps the edit', async () => {
    const tab = await visit('#sample');
    reword(tab.shown(), 10);
    reword(tab.shown(), 50);
    await tab.settle();
    const heard = (at: number) => [10, 50].some((edited) => at >= edited && at <= edited + tab.text.lookBack);
    expect(tab.answers()).toEqual(SAMPLE.utterances.map((_, at) => (heard(at) ? COMPUTED : CARRIED)));
    expect(await shortestLink(tab.results, tab.shown())).toContain('game=');
    tab.close();

    const again = await visit('#sample');
    await again.until(() => again.library.games.length === 1 && again.shown().corrected);
    expect(again.shown().game.utterances[10]?.text).toBe('New words.');
  });
});

describe('another model’s results', () => {
  const link = new URL(String(fixture('link-with-results.txt')).trim()).hash;
  const THEIRS = [0.02, 0.25, 0.02, 0.02];

  it.each([
    ['a link', link],
    ['a hosted file', '#analysis=analysis-with-results.json'],
    ['a bundle', '#file=bundle-with-results.werewolf'],
  ])('come by %s, under their model’s name and thresholds, and outlast a reload', async (_, hash) => {
    for (const name of ['analysis-with-results.json', 'bundle-with-results.werewolf'])
      fakes.hosted.set(`/${name}`, fixture(name));
    (await visit(hash)).close();
    const tab = await visit();
    expect(tab.answers()).toEqual(THEIRS);
    expect(tab.results.predictions[0]).toMatchObject({
      strategies: ['Identity Declaration'],
      moves: [{ role: 'Seer' }],
    });
    expect([tab.text.sourceOf(tab.shown()), tab.text.shownModel?.id, fakes.read]).toEqual([
      'other model',
      'made-up-text',
      [],
    ]);
  });

  it('all give way at an edit, and for good on request', async () => {
    const tab = await visit(link);
    reword(tab.shown(), 3);
    await tab.settle();
    expect([tab.text.sourceOf(tab.shown()), tab.answers()]).toEqual(['set aside', Array(4).fill(COMPUTED)]);
    tab.shown().undo();
    expect(tab.answers()).toEqual(THEIRS);
    tab.text.recompute(tab.shown());
    await tab.settle();
    tab.close();
    expect((await visit()).answers()).toEqual(Array(4).fill(COMPUTED));
  });

  it('are not saved in one file with this page’s', async () => {
    const tab = await visit(link);
    const theirs = tab.shown();
    await tab.drop(transcript('own.txt'));
    tab.library.current = theirs;
    const work = async (job: Job) => {
      const { model, games } = await analyseGames(tab.results, tab.library.games, job);
      expect(model.id).toBe(manifest.id);
      expect(
        games.flatMap(({ utterances }) => utterances.map((one) => one.probabilities.Accusation)),
      ).toEqual(Array(6).fill(COMPUTED));
      return 'Saved';
    };
    await tab.intake.lane.run({ label: 'Saving', work });
    expect(tab.intake.lane.ending?.text).toBe('Saved');
  });
});

describe('a hosted link', () => {
  it('takes a transcript in any format, or a recording alone', async () => {
    fakes.hosted.set('/a.srt', '1\n00:00:01,000 --> 00:00:02,000\nAda: Hello.\n').set('/a', video('a'));
    const tab = await visit('#file=a.srt');
    expect(tab.shown().game.utterances).toMatchObject([{ speaker: 'Ada', text: 'Hello.' }]);
    expect(await shortestLink(tab.results, tab.shown())).toMatch(/#v=1&analysis=a\.srt$/);
    tab.close();
    expect((await visit('#file=a')).recordings.shown).toMatchObject({ url: 'a' });
  });
});

it('a phone starts neither stage unasked, and then uses wasm', async () => {
  fakes.phone.current = true;
  const tab = await visit();
  await tab.drop(transcript('own.txt'), video('own.mp4'));
  expect([tab.scheduler.status, tab.text.model.manifest, tab.settings.backendInUse]).toEqual([
    'idle',
    null,
    'wasm',
  ]);
  tab.text.stage.ask(tab.shown());
  await tab.settle();
  expect([tab.scheduler.status, fakes.read.length, tab.video.stage.waits(tab.shown())]).toEqual([
    'done',
    2,
    true,
  ]);
});
