import { beforeEach, expect, test, vi } from 'vitest';
import { renameSpeaker, setSpeaker } from '../../src/analysis/edits/players';
import { deleteUtterance, reword } from '../../src/analysis/edits/utterances';
import { soundFeature } from '../../src/features/sound';
import { withHearing } from '../../src/game/voices';
import type { OpenGame } from '../../src/session';
import { SAMPLE_RATE, textOf } from '../../src/speech/passage';
import { loadHeard } from '../../src/speech/passage-store';
import type { SoundWindow } from '../../src/speech/speech-model';
import { passage, ROUND, said } from '../support/speech';
import { openTab, transcript, video, withEffects } from './support/tab.svelte';

/** The made-up model hears `sentences`, and waits at any window from `stallsAt` on. */
const ears = vi.hoisted(() => ({ sentences: [] as typeof ROUND, stallsAt: Infinity, asked: [] as number[] }));
let recordings = 0;
const recording = () => video('friday.mp4', `sound ${recordings}`);
beforeEach(
  () => void (Object.assign(ears, { sentences: ROUND, stallsAt: Infinity, asked: [] }), recordings++),
);

vi.mock('../../src/speech/speech-client', () => ({
  SpeechClient: class {
    manifest = async () => ({ id: 'made-up', language: 'en', pace: 1, whisper: { windowSeconds: 30 } });
    start = async () => undefined;
    stop = () => undefined;
    async listen({ start }: SoundWindow, _: string[], signal: AbortSignal) {
      while (start >= ears.stallsAt && !signal.aborted)
        await new Promise((resolve) => setTimeout(resolve, 1));
      signal.throwIfAborted();
      ears.asked.push(start);
      return passage(start, start + 30, ears.sentences);
    }
  },
}));
vi.mock('../../src/media/opened-recording', () => ({
  OpenedRecording: {
    open: async () => ({
      info: { duration: 90 },
      close: () => undefined,
      async *sound({ start }: { start: number }) {
        yield new Float32Array((90 - start) * SAMPLE_RATE);
      },
    }),
  },
}));
vi.mock('../../src/analysis/hearing/hearing-client', async () => {
  const { hearingWork } = await import('../../src/analysis/hearing/hearing.worker');
  return {
    hearingBridge: { call: async (work: (remote: typeof hearingWork) => unknown) => work(hearingWork) },
  };
});

async function openPage() {
  const tab = await openTab();
  const { listening, stop } = withEffects(() =>
    tab.registry.add(soundFeature({ ...tab, text: { warmUp: () => undefined } })),
  );
  listening.model.folder = [];
  return { ...tab, listening, close: () => (tab.close(), stop()) };
}

async function transcribing(until: number) {
  const tab = await openPage();
  await tab.drop(recording());
  void tab.listening.transcribeNew(tab.recordings.waiting!, { speakers: 3 });
  await tab.until(() => tab.library.current?.game.utterances.length === until);
  if (until === ears.sentences.length) await tab.settle();
  return { tab, open: tab.library.current! };
}

const initials = ({ game }: OpenGame) =>
  game.utterances.map(({ speaker }) => speaker?.replace('Voice ', '')[0]).join('');
const idOf = ({ game }: OpenGame, at: number) => game.utterances[at]!.id;

test('lines stream in, and a voice that is named meanwhile keeps its name until that is undone', async () => {
  ears.stallsAt = 60;
  const { tab, open } = await transcribing(12);
  expect([open.corrected, open.canUndo, tab.scheduler.status]).toEqual([false, false, 'working']);
  open.edit((game) => renameSpeaker(game, open.game.utterances[5]!.speaker!, 'Juno'));
  ears.stallsAt = Infinity;
  await tab.settle();
  expect(initials(open)).toMatch(/^N(.)NN\1J\1J(.)J\2\1\2J\1$/);
  expect(open.game.hearing?.unfinished).toBeUndefined();
  open.undo();
  expect(initials(open)).toMatch(/^N(\d)NN\1(\d)\1\2(\d)\2\3\1\3\2\1$/);
  expect(open.game.players).toHaveLength(3);
});

test('a cancel keeps what was heard, and after a reload the same file goes on from there', async () => {
  ears.stallsAt = 30;
  const { tab } = await transcribing(8);
  tab.scheduler.cancel();
  await tab.settle();
  expect(tab.scheduler.canResume).toBe(true);
  tab.close();
  ears.stallsAt = Infinity;
  const again = await openPage();
  expect(again.library.current?.game.hearing?.unfinished).toBe(true);
  await again.drop(recording());
  await again.until(() => again.library.current?.game.utterances.length === ROUND.length);
  expect(ears.asked).toEqual([0, 30, 60]);
});

test('Resume keeps a number of players that was changed meanwhile', async () => {
  ears.stallsAt = 30;
  const { tab, open } = await transcribing(8);
  tab.scheduler.cancel();
  await tab.settle();
  open.edit((game) => withHearing(game, { speakers: 2 }), 'machine');
  ears.stallsAt = Infinity;
  tab.scheduler.resume();
  await tab.settle();
  expect([open.game.utterances.length, open.game.players.length]).toEqual([ROUND.length, 2]);
});

test('closing the game stops the listening, and deleting it forgets its words', async () => {
  ears.stallsAt = 30;
  const { tab, open } = await transcribing(8);
  const { key } = tab.keeper.games.get(open)!.details;
  tab.library.close(open);
  await tab.settle();
  expect((await loadHeard(open.attached!.id!))?.passages).toHaveLength(1);
  await tab.keeper.delete([key]);
  tab.keeper.deletions++;
  await vi.waitFor(async () => expect(await loadHeard(open.attached!.id!)).toBeUndefined());
});

test('running it again leaves what a person changed, labelled or deleted', async () => {
  const { tab, open } = await transcribing(ROUND.length);
  open.edit((game) => renameSpeaker(game, game.utterances[4]!.speaker!, 'Maren'));
  open.edit((game) => reword(game, idOf(open, 5), { text: 'I was the robber.' }));
  open.edit((game) => ({
    ...game,
    utterances: game.utterances.with(6, { ...game.utterances[6]!, labels: ['Evidence'] }),
  }));
  open.edit((game) => deleteUtterance(game, idOf(open, 7)));
  const before = open.game.utterances;
  ears.sentences = ROUND.map((one) => ({
    ...said(0, one.start + 0.1, `${textOf(one)} Again.`),
    voice: one.voice,
  }));
  await tab.listening.transcribe(open, { speakers: 3, names: ['Maren'] });
  const after = open.game.utterances;
  expect(after.slice(5, 7)).toEqual(before.slice(5, 7));
  expect(after.map(({ text }) => text.endsWith('Again.'))).toEqual(
    before.map((_, at) => at !== 5 && at !== 6),
  );
  expect(after.map(({ speaker }) => speaker)).toEqual(before.map(({ speaker }) => speaker));
});

test('correcting one speaker moves the lines that sound like it, named or not, and undo moves them back', async () => {
  ears.sentences = [...ROUND, said(5, 80, 'Hm, no.'), said(5, 83, 'Not me.')];
  const { tab, open } = await transcribing(ears.sentences.length);
  open.edit((game) => renameSpeaker(game, game.utterances.at(-1)!.speaker!, 'Maren'));
  await tab.settle();
  const before = initials(open);
  open.edit((game) => setSpeaker(game, idOf(open, 15), 'Priya'));
  await tab.until(() => initials(open).endsWith('PP'));
  expect(initials(open).slice(0, -2)).toBe(before.slice(0, -2));
  open.undo();
  await tab.until(() => initials(open) === before);
  expect([open.canRedo, open.game.players.length]).toEqual([true, 3]);
});

test('fitting is one undo step, and another game is left as it is', async () => {
  const tab = await openPage();
  await tab.drop(
    transcript(
      'friday.txt',
      ROUND.slice(4)
        .map((one) => `Unknown: ${textOf(one)}`)
        .join('\n'),
    ),
    recording(),
  );
  const open = tab.library.current!;
  const before = open.game;
  await tab.listening.fit(open);
  expect(open.game.utterances[0]?.start).toBe(13.4);
  open.undo();
  expect([open.game, open.canUndo]).toEqual([before, false]);

  await tab.drop(transcript('other.txt'), recording());
  await tab.listening.fit(tab.library.current!);
  expect(tab.told()).toMatch(/does not seem to belong/);
  expect([tab.library.current?.canUndo, ears.asked]).toEqual([false, [0, 30, 60]]);
});
