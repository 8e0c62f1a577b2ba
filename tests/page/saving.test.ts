import { describe, expect, it, vi } from 'vitest';
import * as edits from '../../src/analysis/edits';
import { sharedGameOf } from '../../src/features/share/shown-game';
import { exportAs } from '../../src/formats/exports';
import { readBundle, writeBundle } from '../../src/formats/sharing/bundle';
import { readLink, writeLink } from '../../src/formats/sharing/link';
import { readTranscript } from '../../src/formats/transcripts/read-transcript';
import { OpenGame, receivedGame, withoutPredictions } from '../../src/session';
import { OPENING_KEY } from '../../src/session/saving/opening-mark.svelte';
import { SavedWork } from '../../src/storage/saved-work';
import { smallGame } from '../support/small-game';
import { openTab, pass, transcript, video } from './support/tab.svelte';

const many = () => Array.from({ length: 30 }, (_, number) => transcript(`night ${number}.txt`));
const correct = (open: OpenGame) => open.edit((game) => edits.toggleLabel(game, '1', 'Defense'));

describe('Saved', () => {
  it('is said only when every open game is stored', async () => {
    const tab = await openTab();
    await tab.intake.openFiles(many());
    await tab.until(() => tab.keeper.unsaved.length === 0);
    tab.close();
    expect((await openTab()).library.games).toHaveLength(30);
  });

  it.each([0, 3, 10, 40])(
    'stays true when the same files come again, and a reload %i steps later',
    async (steps) => {
      const tab = await openTab();
      await tab.drop(...many());
      await tab.intake.openFiles(many());
      await pass(steps);
      tab.close();
      expect((await openTab()).library.games).toHaveLength(30);
    },
  );
});

it('an edit after a reload that cut a write short is no conflict', async () => {
  let tab = await openTab();
  await tab.drop(transcript('night.txt'));
  const { save } = SavedWork.prototype;
  const closeMeanwhile = vi.spyOn(SavedWork.prototype, 'save').mockImplementationOnce(function (...given) {
    tab.close();
    return save.apply(this, given);
  });
  correct(tab.game('night'));
  await tab.until(() => closeMeanwhile.mock.settledResults[0]?.type === 'fulfilled');
  closeMeanwhile.mockRestore();
  tab = await openTab(({ library }) => {
    queueMicrotask(() => library.games[0]!.edit((game) => edits.setTitle(game, 'Retitled')));
    return {};
  });
  await tab.settle();
  expect((await tab.keeper.work.list()).summaries).toMatchObject([{ title: 'Retitled', labelled: 1 }]);
});

describe('a corrected game', () => {
  it('is the one shown when its file comes again, takes the video, and is told from the other copy', async () => {
    let tab = await openTab();
    await tab.drop(transcript('night.txt'), video('night.mp4'));
    correct(tab.game('night'));
    await tab.settle();
    tab.close();
    tab = await openTab();
    await tab.drop(transcript('night.txt'), video('night.mp4'));
    await tab.until(() => tab.told().includes('so that version is shown'));
    expect(tab.library.games).toMatchObject([{ corrected: true, recording: { id: 'night.mp4' } }]);
    await tab.press('Open it without the corrections');
    expect([...tab.library.labels.values()]).toEqual(['night (corrected)', 'night (uncorrected)']);
  });

  it('counts as work for whoever receives it, by a link or a bundle, which keeps the moment', async () => {
    const tab = await openTab();
    const sent = new OpenGame({ ...smallGame(), utterances: smallGame().utterances.slice(3) });
    sent.edit((game) => edits.reword(game, '4', { text: 'Typed.' }));
    const [shared, place] = [sharedGameOf(tab.results, sent), { view: 'present', time: 23 }];
    const link = await readLink(await writeLink('', { shared }));
    const bundle = await readBundle(await writeBundle({ shared, place, features: null, video: null }));
    expect([link, bundle]).toMatchObject([
      { shared: { corrected: true } },
      { shared: { corrected: true }, place },
    ]);
    tab.library.add([receivedGame(bundle.shared.game, bundle.shared)]);
    await tab.settle();
    expect((await tab.keeper.work.list()).summaries).toMatchObject([{ received: true }]);
  });

  it.each(['analysis', 'csv', 'dataset', 'webvtt', 'elan'] as const)(
    'is saved as %s without any model, and reads back',
    async (format) => {
      const { content, extension } = await exportAs(format, withoutPredictions([new OpenGame(smallGame())]));
      const { games, warnings } = await readTranscript(
        `game.${extension}`,
        new Uint8Array(await new Blob([content]).arrayBuffer()),
      );
      expect(games[0]!.utterances.map(({ text, labels }) => [text, labels])).toEqual(
        smallGame().utterances.map(({ text, labels }) => [text, labels]),
      );
      expect(warnings).toEqual([]);
    },
  );
});

describe('a stored game that hung the page', () => {
  async function afterHang(secondsLater: number) {
    const tab = await openTab();
    await tab.drop(transcript('sound.txt'));
    const written = vi.spyOn(localStorage, 'setItem');
    await tab.drop(transcript('hangs.txt'));
    const [, mark] = written.mock.calls.findLast(([key]) => key === OPENING_KEY)!;
    written.mockRestore();
    tab.close();
    // A page that hangs never takes its mark away.
    const { key, time } = JSON.parse(mark);
    localStorage.setItem(OPENING_KEY, JSON.stringify({ key, time: time - 1000 * secondsLater }));
    return openTab();
  }

  it('is set aside at the next visit, with a message, and can still be opened', async () => {
    const tab = await afterHang(60);
    await tab.settle();
    expect(tab.library.games.map(({ game }) => game.title)).toEqual(['sound']);
    expect(tab.told()).toContain('"hangs" did not finish opening');
    await tab.press('Open it anyway');
    expect(tab.library.current!.game.title).toBe('hangs');
  });

  it('is not one that another tab is opening at this moment', async () => {
    expect((await afterHang(-60)).library.current!.game.title).toBe('hangs');
  });
});

it('a cancelled drop opens what was read, and says so', async () => {
  const tab = await openTab();
  const last = transcript('last.txt');
  const slice = last.slice.bind(last);
  last.slice = (...range) => (tab.scheduler.cancel(), slice(...range));
  await tab.drop(transcript('first.txt'), last, transcript('never.txt'));
  await tab.until(() => tab.library.games.length > 0);
  expect([tab.library.games.length, tab.told()]).toEqual([
    1,
    'Stopped after 1 of 3 files. What was read is open.',
  ]);
});
