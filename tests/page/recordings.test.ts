import { describe, expect, it, vi } from 'vitest';
import { toggleLabel } from '../../src/analysis/edits';
import { OpenGame } from '../../src/session';
import { smallGame } from '../support/small-game';
import { openTab, pass, transcript, video } from './support/tab.svelte';

type Tab = Awaited<ReturnType<typeof openTab>>;
const videosOf = ({ library }: Tab) =>
  Object.fromEntries(library.games.map(({ game, recording }) => [game.title, recording?.id ?? null]));

async function reloaded(tab: Tab) {
  tab.close();
  return openTab();
}

describe('a dropped video', () => {
  it('finds its transcript in either order, even while another game is open', async () => {
    const tab = await openTab();
    await tab.drop(video('IMG_1'));
    await tab.drop(transcript('first.txt'));
    await tab.drop(transcript('second.txt'));
    await tab.drop(video('third.mp4'));
    expect(videosOf(tab)).toEqual({ first: 'IMG_1', second: 'third.mp4' });
    await tab.drop(transcript('third.txt'));
    expect(videosOf(tab)).toEqual({ first: 'IMG_1', second: null, third: 'third.mp4' });
    expect([tab.library.current, tab.told()]).toEqual([
      tab.game('third'),
      expect.stringContaining('“second” has no video again'),
    ]);
  });

  it('that does not open is refused with its cure, and reaches no game', async () => {
    const tab = await openTab();
    await tab.drop(video('bad.mov', 'broken'));
    await tab.drop(transcript('first.txt'));
    await tab.drop(transcript('night1.txt'), video('night1.mp4'));
    await tab.drop(video('night1.mov', 'broken'));
    expect(videosOf(tab)).toEqual({ first: null, night1: 'night1.mp4' });
    expect(tab.notices.all).toMatchObject([{ text: 'night1.mov cannot be decoded.', command: 'ffmpeg' }]);
    expect(tab.scheduler.status).toBe('error');
    expect((await reloaded(tab)).game('night1').awaited?.name).toBe('night1.mp4');
  });

  it('takes another’s place only with a word, and that can be undone', async () => {
    const tab = await openTab();
    await tab.drop(transcript('night1.txt'), video('night1.mp4'));
    await tab.drop(video('night10.mp4'));
    expect(tab.told()).toBe('“night1” now has the video night10.mp4, in place of night1.mp4.');
    await tab.press('Undo');
    expect([videosOf(tab), tab.told()]).toEqual([{ night1: 'night1.mp4' }, '']);
  });

  it('is offered to an unrelated transcript and to a revised one, but not taken', async () => {
    const tab = await openTab();
    await tab.drop(transcript('night1.txt'), video('a.mp4'));
    await tab.drop(transcript('night1.txt', 'Maren (00:01): Revised.'));
    await tab.press('Use a.mp4');
    expect(tab.library.games.map(({ recording }) => recording?.id)).toEqual(['a.mp4', 'a.mp4']);
    await tab.drop(video('b.mp4'));
    await tab.drop(transcript('other.txt'));
    expect(videosOf(tab)).toEqual({ night1: 'b.mp4', other: null });
    await tab.press('Use b.mp4');
    expect(videosOf(tab)).toEqual({ night1: 'a.mp4', other: 'b.mp4' });
  });

  it('never goes to a game that came another way, such as by a link', async () => {
    const tab = await openTab();
    await tab.drop(video('private.mp4'));
    await tab.navigation.showGame(new OpenGame(smallGame()));
    expect([videosOf(tab), tab.recordings.shown]).toEqual([{ 'Kitchen table': null }, null]);
  });
});

describe('after a reload', () => {
  it('a game knows its video under another name, and keeps it from the next transcript', async () => {
    let tab = await openTab();
    await tab.drop(transcript('night1.txt'), video('night1.mp4'));
    await tab.drop(transcript('night2.txt'));
    tab = await reloaded(tab);
    await tab.drop(video('copy.mp4', 'night1.mp4'));
    expect(tab.library.current).toBe(tab.game('night1'));
    await tab.drop(transcript('other.txt'));
    expect(videosOf(tab)).toEqual({ night1: 'night1.mp4', night2: null, other: null });
  });

  it('two games whose videos have one name each take their own', async () => {
    let tab = await openTab();
    for (const day of ['monday', 'friday'])
      await tab.drop(transcript(`${day}.txt`), video('zoom_0.mp4', day));
    tab = await reloaded(tab);
    await tab.drop(video('zoom_0.mp4', 'monday'));
    expect(videosOf(tab)).toEqual({ monday: 'monday', friday: null });
  });

  it('a game from a bundle asks for the bundle', async () => {
    const tab = await openTab();
    const open = new OpenGame(smallGame());
    const origin = { kind: 'bundle', name: 'friday.werewolf' } as const;
    tab.recordings.give(
      open,
      await tab.recordings.open(video('friday.mp4'), new AbortController().signal, origin),
    );
    tab.library.add([open]);
    await tab.settle();
    const next = await reloaded(tab);
    await next.settle();
    expect(next.told()).toContain('Drop in friday.werewolf again');
  });
});

describe('a video at an address', () => {
  function linked(tab: Tab, address: string) {
    const open = new OpenGame(smallGame());
    tab.recordings.give(open, { name: 'game.mp4', id: null, origin: { kind: 'address', address } });
    tab.library.add([open]);
  }
  function serve(ready: Promise<unknown> = Promise.resolve()) {
    const fetch = vi.fn(async () => (await ready, new Response(await video('game.mp4', 'hosted').text())));
    vi.stubGlobal('fetch', fetch);
    return fetch;
  }

  /** This host sends no ranges, so a look at the first bytes is followed by a download. */
  const REQUESTS = 2;

  it('is fetched again after a reload', async () => {
    const [tab, fetch] = [await openTab(), serve()];
    linked(tab, 'games/game.mp4');
    await tab.settle();
    const next = await reloaded(tab);
    await next.settle();
    expect([videosOf(next), next.told(), fetch.mock.calls.length]).toEqual([
      { 'Kitchen table': 'hosted' },
      '',
      2 * REQUESTS,
    ]);
  });

  it('is asked of another host only by consent, in each visit', async () => {
    const [tab, fetch] = [await openTab(), serve()];
    linked(tab, 'https://elsewhere.invalid/game.mp4');
    await tab.settle();
    expect(fetch).not.toHaveBeenCalled();
    await tab.press('Download from elsewhere.invalid');
    expect(videosOf(tab)).toEqual({ 'Kitchen table': 'hosted' });
    const next = await reloaded(tab);
    await next.settle();
    expect([next.told(), fetch.mock.calls.length]).toEqual([
      expect.stringContaining('elsewhere.invalid'),
      REQUESTS,
    ]);
  });

  it('does not replace one that the user drops while it downloads', async () => {
    let arrive = () => {};
    const [tab, fetch] = [await openTab(), serve(new Promise<void>((resolve) => (arrive = resolve)))];
    linked(tab, 'games/game.mp4');
    await tab.until(() => fetch.mock.calls.length > 0);
    await tab.drop(video('mine.mp4'));
    arrive();
    await pass(20);
    expect(videosOf(tab)).toEqual({ 'Kitchen table': 'mine.mp4' });
    linked(tab, 'games/game.mp4');
    await tab.settle();
    expect([videosOf(tab), tab.library.games.length]).toEqual([{ 'Kitchen table': 'mine.mp4' }, 1]);
  });
});

describe('a transcript that comes again', () => {
  const label = (open: OpenGame) => open.edit((game) => toggleLabel(game, game.utterances[0]!.id, 'Defense'));
  async function night() {
    const tab = await openTab();
    await tab.drop(transcript('night1.txt'), video('night1.mp4'));
    return tab;
  }

  it('keeps the video that was chosen since', async () => {
    const tab = await night();
    await tab.drop(video('better.mp4'));
    await tab.drop(transcript('night1.txt'));
    expect([videosOf(tab), tab.told()]).toEqual([{ night1: 'better.mp4' }, '']);
  });

  it.each([false, true])(
    'with another video says so, and can be undone (corrected: %s)',
    async (corrected) => {
      const tab = await night();
      if (corrected) label(tab.game('night1'));
      await tab.settle();
      await tab.drop(transcript('night1.txt'), video('better.mp4'));
      await tab.until(() => tab.library.games.length === 1);
      expect(tab.told()).toContain('now has the video better.mp4, in place of night1.mp4');
      await tab.press('Undo');
      expect(videosOf(tab)).toEqual({ night1: 'night1.mp4' });
    },
  );

  it('with other words is only offered the video, even after a new title and a reload', async () => {
    let tab = await night();
    tab.game('night1').edit((game) => ({ ...game, title: 'Friday' }));
    await tab.drop(transcript('night1.txt', 'Maren (00:01): Revised.'));
    expect([videosOf(tab).night1, tab.told()]).toEqual([null, '“night1” has no video yet.']);
    tab = await reloaded(tab);
    await tab.drop(transcript('night1.txt', 'Maren (00:01): Revised again.'));
    const revised = tab.library.current!;
    expect(tab.told()).toBe('“night1” has no video yet.');
    await tab.drop(video('copy.mp4', 'night1.mp4'));
    expect([tab.library.current, revised.recording?.id]).toEqual([revised, 'night1.mp4']);
  });

  it('after it was closed still asks for its video', async () => {
    const first = await night();
    first.library.close(first.game('night1'));
    await first.settle();
    const tab = await reloaded(first);
    await tab.drop(transcript('night1.txt'));
    expect(tab.game('night1').awaited?.id).toBe('night1.mp4');
  });

  it('from the closed games has its video and its undo steps', async () => {
    const tab = await night();
    const open = tab.game('night1');
    label(open);
    await tab.settle();
    const { key } = tab.keeper.games.get(open)!.details;
    tab.library.close(open);
    await tab.settle();
    const back = await tab.keeper.reopen(key);
    expect([back.recording?.id, back.canUndo]).toEqual(['night1.mp4', true]);
  });
});

it('a game from a link does not take a video by its name', async () => {
  const tab = await openTab();
  tab.library.add([new OpenGame({ ...smallGame(), title: 'night' })]);
  await tab.drop(transcript('night.txt'));
  await tab.drop(video('night.mp4'));
  expect(tab.library.games.map(({ recording }) => recording?.id)).toEqual([undefined, 'night.mp4']);
});

it('a label in one tab keeps the video that another gave', async () => {
  const one = await openTab();
  await one.drop(transcript('night1.txt'));
  const other = await openTab();
  await one.drop(video('cam.mp4'));
  const open = other.game('night1');
  await other.until(() => open.awaited !== null);
  open.edit((game) => ({ ...game, title: 'Friday' }));
  await other.settle();
  await one.until(() => Boolean(one.game('Friday')));
  expect(videosOf(one)).toEqual({ Friday: 'cam.mp4' });
  expect((await reloaded(one)).game('Friday').awaited?.name).toBe('cam.mp4');
});
