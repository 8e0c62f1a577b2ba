import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { flushSync } from 'svelte';
import { afterEach, beforeEach, vi } from 'vitest';
import { createSession } from '../../../src/app/session';
import { intakeFeature } from '../../../src/features/intake';
import { tellOfSaving } from '../../../src/features/keeping/saving-notices.svelte';
import { RecordingError } from '../../../src/media/errors';
import { Keeper, restore, type Session } from '../../../src/session';
import { SavedWork } from '../../../src/storage/saved-work';

const MP4_START = '\0\0\0\x18ftypisom';
const closers = new Set<() => void>();

/** A file that passes for a video. Its identity is `content`; "broken" does not open. */
export const video = (name: string, content = name) => new File([MP4_START, content], name);
export const transcript = (name: string, text = `Maren (00:01): This is ${name}.\nTobin (00:03): Is it?`) =>
  new File([text], name);

async function inspect(file: File) {
  const id = (await file.text()).slice(MP4_START.length);
  if (id === 'broken') throw new RecordingError(`${file.name} cannot be decoded.`, 'ffmpeg');
  return { id, info: { duration: 60, truncated: false } };
}

/** Lets effects, promises and storage take some steps. */
export async function pass(steps = 1) {
  for (let step = 0; step < steps; step++) {
    flushSync();
    await new Promise((resolve) => setImmediate(resolve));
  }
}

/** Runs `make` where it can create effects, which last until the test ends or `stop` is called. */
export function withEffects<Made>(make: () => Made): Made & { stop: () => void } {
  let made!: Made;
  const stop = $effect.root(() => void (made = make()));
  closers.add(stop);
  flushSync();
  return { ...made, stop };
}

/** The page's core with intake and saving, and no views. `more` adds to it, as a later feature would. */
export async function openTab<More extends object>(more: (session: Session) => More = () => ({}) as More) {
  let closed = false;
  // A closed tab's calls to storage never return, as after a reload.
  const work = new Proxy(new SavedWork(), {
    get:
      (target, name: keyof SavedWork) =>
      async (...given: never[]) => {
        const result = closed ? null : await (target[name] as (...given: never[]) => unknown)(...given);
        return closed ? new Promise(() => undefined) : result;
      },
  });
  const tab = withEffects(() => {
    const session = createSession(inspect);
    const { intake } = session.registry.add(intakeFeature(session));
    const keeper = new Keeper(session, work);
    tellOfSaving(session, keeper);
    return { ...session, intake, keeper, restored: restore(session, keeper), ...more(session) };
  });
  const close = () => {
    flushSync();
    closed = true;
    tab.scheduler.cancel();
    tab.stop();
  };
  closers.add(close);
  await tab.restored;

  const until = (isSo: () => boolean) =>
    vi.waitUntil(() => (flushSync(), isSo()), { interval: 1, timeout: 20_000 });
  return {
    ...tab,
    close,
    until,
    /** No job runs, and all is stored. */
    settle: () =>
      until(
        () =>
          tab.scheduler.status !== 'working' &&
          ![...tab.keeper.games.values()].some((kept) => kept.needsWriting),
      ),
    async drop(...files: File[]) {
      await tab.intake.openFiles(files);
      await this.settle();
    },
    game: (title: string) => tab.library.games.find(({ game }) => game.title === title)!,
    told: () => tab.notices.all.map(({ text }) => text).join('\n'),
    async press(label: string) {
      await tab.notices.all.findLast(({ action }) => action?.label === label)!.action!.run();
      await this.settle();
    },
  };
}

export function newBrowser() {
  for (const close of closers) close();
  closers.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
  sessionStorage.clear();
}

beforeEach(newBrowser);
afterEach(() => vi.unstubAllGlobals());
