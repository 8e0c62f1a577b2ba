import { mount, unmount } from 'svelte';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { fitOnGames } from '../../src/analysis/vote-fitting';
import App from '../../src/app/App.svelte';
import { addFeatures } from '../../src/app/features';
import { DatasetAccess, rememberSplit } from '../../src/features/dataset';
import { FusionState } from '../../src/features/fusion';
import { footageOf } from '../../src/features/fusion/footage';
import type { Plan } from '../../src/features/fusion/plan';
import { Training } from '../../src/features/fusion/training.svelte';
import { VideoStage } from '../../src/features/video';
import type { HeadFile } from '../../src/fusion/head-file';
import type { Game, Utterance } from '../../src/game/game';
import { perStrategy } from '../../src/game/strategy';
import { RecordingError } from '../../src/media/errors';
import { WorkerBridge } from '../../src/runtime/bridge';
import { OpenGame, type Job, type Recording, type Session } from '../../src/session';
import { inventedGame } from '../support/invented-game';
import './support/tab.svelte';

const fakes = vi.hoisted(() => ({ plans: [] as Plan[], beforeReading: async () => {} }));

// A text model that finds no strategy anywhere.
vi.mock('../../src/strategy/text-client', async () => {
  const { default: manifest } = await import('../../models/strategy/manifest.json');
  const { perStrategy } = await import('../../src/game/strategy');
  const output = {
    base: perStrategy(() => 0),
    context: perStrategy(() => 0),
    embedding: new Float32Array(1),
  };
  class TextClient {
    manifest = async () => manifest;
    predict = async (lines: unknown[], from: number) => (
      await fakes.beforeReading(),
      lines.slice(from).map(() => output)
    );
    stop() {}
  }
  return { TextClient };
});
vi.mock('../../src/video/video-client', async () => {
  const { default: manifest } = await import('../../models/video/manifest.json');
  class VideoClient {
    manifest = async () => manifest;
    stop() {}
  }
  return { VideoClient };
});
vi.mock('../../src/features/fusion/run-training', () => ({
  runTraining: (_: unknown, plan: Plan) => new Promise(() => fakes.plans.push(plan)),
}));
vi.mock('../../src/dataset/dataset-client', async () => {
  const { Dataset } = await import('../../src/dataset/dataset');
  const { SPLITS } = await import('../../src/dataset/layout');
  async function* readSplits(source: { url: string }, _: AbortSignal, wanted = SPLITS) {
    for (const split of wanted) yield { split, games: await new Dataset(source).gamesIfPresent(split) };
  }
  return { readSplits };
});

const WAIT = { timeout: 30_000 };
const pageText = () => document.querySelector('main')!.textContent.replace(/\s+/g, ' ');
const expectText = (text: string) => expect.poll(pageText, WAIT).toContain(text);
const expectNoText = (text: string) => expect.poll(pageText, WAIT).not.toContain(text);
const buttonNamed = (name: string) =>
  vi.waitUntil(
    () => [...document.querySelectorAll('button')].find((one) => one.textContent.trim().startsWith(name)),
    WAIT,
  );
const press = async (name: string) => (await buttonNamed(name)).click();

let app: object;
afterEach(async () => {
  await unmount(app);
  vi.restoreAllMocks();
  fakes.beforeReading = async () => {};
});

async function openPage(view: string, games: Game[]) {
  let session!: Session;
  app = mount(App, {
    target: document.body,
    props: { addFeatures: (made) => addFeatures((session = made)) },
  });
  await session.registry.makeViewState();
  const opened = games.map((game) => new OpenGame(game));
  session.library.add(opened, { show: view === 'game' });
  session.navigation.view = view;
  const film = (open: OpenGame, id: string) =>
    session.recordings.give(open, {
      id,
      name: `${open.key}.mp4`,
      file: new File([], ''),
      info: { duration: 60 },
    } as Recording);
  return { ...session, opened, film };
}

const invented = (count: number) =>
  Array.from({ length: count }, (_, seed) => inventedGame(seed, { lines: 10 }));
const accepting = (lines: number) => (game: Game) => ({
  ...game,
  utterances: game.utterances.map((one, at): Utterance =>
    at < lines ? { ...one, labels: [], accepted: true } : one,
  ),
});

describe('the Library', () => {
  it('does not score the model against its own accepted predictions', async () => {
    const { opened } = await openPage('games', invented(1).map(accepting(10)));
    await press('Run the model');
    await expectText('cannot be scored against itself');
    opened[0]!.edit(() => accepting(4)(invented(1)[0]!));
    await expectText('This set, +C 1 game, 6 utterances');
    await expectText('With accepted predictions 1 game, 10 utterances');
    await expectText('The accepted predictions of 4 utterances');
  });

  it('marks a dataset game for as long as it is corrected', async () => {
    const { opened } = await openPage('games', invented(2));
    for (const open of opened) rememberSplit(open, 'Youtube/val');
    opened[1]!.edit((game) => ({ ...game, title: 'Only renamed' }));
    opened[0]!.edit(accepting(1));
    await press('Run the model');
    await expectText('This set, +C 2 games (1 corrected)');
    await expectText("not the dataset's own figures");
    opened[0]!.undo();
    await expectNoText('corrected');
  });

  it('does not call a stopped run “this set”', async () => {
    let calls = 0;
    fakes.beforeReading = () => new Promise((resolve) => calls++ < 2 && resolve());
    await openPage('games', invented(5));
    await press('Run the model');
    await expectText('2 of 5');
    await press('Stop the model');
    await expectText('Only 2 of 5 labelled games');
    expect(pageText()).not.toContain('This set');
  });

  /** In +V, with a head that answers for every line but a game's last. */
  async function withHead(learntFrom: (opened: OpenGame[]) => HeadFile['learntFrom']) {
    const page = await openPage('games', invented(3));
    const [fusion, video] = [page.registry.stateOf(FusionState), page.registry.stateOf(VideoStage)];
    const watched = new Set<OpenGame>();
    const head = { thresholds: { video: perStrategy(() => 0.5) }, learntFrom: learntFrom(page.opened) };
    Object.defineProperty(fusion, 'active', { value: { key: 'head', head } });
    fusion.fuse = ({ game }) => game.utterances.slice(1).map(() => perStrategy(() => 0));
    fusion.featuresOf = (open) => (watched.has(open) || !open.recording ? [] : [undefined]);
    video.stage.complete = async (open: OpenGame, job: Job) => {
      await job.giveWay();
      if (open.recording?.id === 'broken') throw new RecordingError('It is damaged.');
      watched.add(open);
    };
    page.results.mode = 'video';
    return page;
  }

  it('says which games a head learnt from', async () => {
    await withHead(([first]) => [footageOf(first!)]);
    await press('Run the model');
    await expectText('The fusion head learnt from 1 of 3 games');
    await expectText('Without training data 2 games');
    await expectText('Text alone stands in for the 3 utterances');
  });

  it('says that it cannot know that of a released head', async () => {
    await withHead(() => undefined);
    await press('Run the model');
    await expectText('does not record its games');
  });

  it('names an unreadable video, goes on, and forgets it once it is replaced', async () => {
    const { opened, film } = await withHead(() => []);
    opened.forEach((open, place) => film(open, place === 0 ? 'broken' : `video ${place}`));
    await press('Run the model');
    await expectText('could not read 1 of 3 games. “Invented 0”: It is damaged.');
    await expectText('Only 2 of 3 labelled games');
    film(opened[0]!, 'mended');
    await expectNoText('It is damaged.');
  });
});

describe('training', () => {
  it('leaves out a renamed copy of a video, and resumes with the games as they are set now', async () => {
    const { opened, film, registry } = await openPage('fusion', invented(5));
    opened.forEach((open, place) => film(open, `video ${place % 4}`));
    await expectText('Of 5 games, 4 are distinct');
    await press('Train a head');
    await vi.waitUntil(() => fakes.plans[0], WAIT);
    await press('Cancel training');
    registry.stateOf(Training).uses[opened[1]!.key] = 'none';
    await press('Resume training');
    await vi.waitUntil(() => fakes.plans[1], WAIT);
    expect(fakes.plans.map(({ games }) => games.map(({ open }) => opened.indexOf(open)))).toEqual([
      [0, 1, 2, 3],
      [0, 2, 3],
    ]);
  });

  it('does not start from a folder without clips', async () => {
    const { madeUpDataset } = await import('../support/made-up-dataset');
    const { registry } = await openPage('fusion', []);
    const splits = Object.entries(madeUpDataset()).filter(([path]) => path.endsWith('.json'));
    const files = new Map(splits.map(([path, text]) => [path, new File([String(text)], path)]));
    registry.stateOf(DatasetAccess).source = { files };
    await press('The public dataset');
    await press('List the games');
    await expectText('None of these clips is in the chosen folder');
    expect((await buttonNamed('Train a head')).disabled).toBe(true);
  });
});

describe('the votes', () => {
  it('are revealed with what they rest on', async () => {
    const { opened, playback } = await openPage('game', invented(1));
    rememberSplit(opened[0]!, 'Youtube/val');
    playback.select(3);
    await press('Reveal');
    await expectText('After 4 of 10 utterances. Fitted on this game.');
    await press('Paper model');
    await expectNoText('Fitted on this game');
  });

  it('and their turning points follow a corrected move, and its undoing', async () => {
    const [open] = (await openPage('game', invented(1))).opened as [OpenGame];
    await press('Turning points');
    await expectText('No line has moved it yet.');
    const givenMoves = [{ kind: 'vote' as const, players: ['Dev'], role: null }];
    open.edit((game) => ({
      ...game,
      utterances: game.utterances.map((one, at) =>
        at < 7 ? one : { ...one, speaker: game.players[at - 7]!.name, givenMoves },
      ),
    }));
    await expectText('Most likely voted out: Dev');
    await expectText('Ada urged a vote for Dev at 0:07');
    open.undo();
    await expectText('Too close to call');
    await expectText('No line has moved it yet.');
  });

  it('go on being fitted when the view is left', async () => {
    const games = invented(3);
    const { navigation } = await openPage('game', games);
    let finish!: () => void;
    const call = vi.spyOn(WorkerBridge.prototype, 'callOnce').mockImplementation(async (_, signal) => {
      await new Promise<void>((resolve) => (finish = resolve));
      signal.throwIfAborted();
      return fitOnGames(games.map((game) => ({ game, predictions: [], split: null })));
    });
    await press('Models');
    await press('Fit on the open games');
    await vi.waitUntil(() => call.mock.calls.length, WAIT);
    navigation.view = 'games';
    await expectText('3 games, 30 utterances');
    finish();
    await expectText('The vote models are fitted.');
    navigation.view = 'game';
    await press('Reveal');
    await expectText('After 10 of 10 utterances, with your fit. Fitted on this game.');
  });
});
