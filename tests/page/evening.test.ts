import { describe, expect, it } from 'vitest';
import { toggleLabel } from '../../src/analysis/edits';
import { suggestCuts } from '../../src/analysis/evening/suggest-cuts';
import { CutList } from '../../src/features/transcript/splitting/cut-list.svelte';
import { canUndoCuts, cutIntoGames, undoCuts } from '../../src/features/transcript/splitting/evenings';
import { splitIntoSentences } from '../../src/features/transcript/splitting/sentences';
import { formatTime } from '../../src/game/clock';
import { smallEvening } from '../support/evening';
import { openTab, transcript, video } from './support/tab.svelte';

type Tab = Awaited<ReturnType<typeof openTab>>;
const EVENING = smallEvening()
  .utterances.map(({ speaker, start, text }) => `${speaker} (${formatTime(start!)}): ${text}`)
  .join('\n');
const GAMES = ['Friday, game 1', 'Friday, game 2', 'Friday, game 3'];
const titlesIn = ({ library }: Tab) => library.games.map(({ game }) => game.title);
const videosIn = ({ library }: Tab) => library.games.map(({ recording }) => recording?.id);

async function cut(tab: Tab) {
  const evening = tab.game('Friday');
  cutIntoGames(tab, evening, suggestCuts(evening.game));
  await tab.settle();
}

async function cutEvening(...others: File[]) {
  const tab = await openTab();
  await tab.drop(transcript('Friday.txt', EVENING), ...others);
  await cut(tab);
  return tab;
}

describe('an evening that is cut', () => {
  it('gives each game the one recording, also after a reload, and can then be made whole', async () => {
    const tab = await cutEvening(video('Friday.mp4'));
    expect([titlesIn(tab), videosIn(tab)]).toEqual([GAMES, Array(3).fill('Friday.mp4')]);
    tab.close();
    const next = await openTab();
    await next.drop(video('renamed.mp4', 'Friday.mp4'));
    expect([titlesIn(next), videosIn(next)]).toEqual([GAMES, Array(3).fill('Friday.mp4')]);
    expect(await canUndoCuts(next, next.game(GAMES[1]!))).toBe(true);
    await undoCuts(next, next.game(GAMES[1]!));
    await next.settle();
    expect([titlesIn(next), videosIn(next)]).toEqual([['Friday'], ['Friday.mp4']]);
    expect(next.library.current!.game.utterances).toHaveLength(27);
  });

  it.each(['Friday.mp4', 'IMG_7.mp4'])('shares %s, which comes afterwards', async (name) => {
    const tab = await cutEvening();
    await tab.drop(video(name));
    expect(videosIn(tab)).toEqual([name, name, name]);
  });

  it('keeps corrections from before the cut and after it', async () => {
    const tab = await openTab();
    await tab.drop(transcript('Friday.txt', EVENING));
    tab.game('Friday').edit((game) => toggleLabel(game, '12', 'Evidence'));
    await cut(tab);
    expect(tab.game(GAMES[1]!).game.utterances[1]!.labels).toEqual(['Evidence']);
    tab.game(GAMES[2]!).edit((game) => toggleLabel(game, '22', 'Defense'));
    await tab.press('Undo');
    expect(titlesIn(tab)).toEqual([GAMES[2], 'Friday']);
    expect(tab.library.current!.game.utterances[11]!.labels).toEqual(['Evidence']);
    expect(tab.told()).toContain('stay open beside it');
  });

  it('a second time leaves one copy of each game', async () => {
    const tab = await cutEvening();
    await tab.drop(transcript('Friday.txt', EVENING));
    await cut(tab);
    expect(titlesIn(tab)).toEqual(GAMES);
    expect((await tab.keeper.work.list()).summaries).toHaveLength(4);
  });

  it('says so when its evening has been deleted', async () => {
    const tab = await cutEvening();
    await tab.keeper.delete([tab.library.current!.game.evening!.key!]);
    tab.close();
    const next = await openTab();
    expect(await canUndoCuts(next, next.game(GAMES[0]!))).toBe(false);
    await undoCuts(next, next.game(GAMES[0]!));
    expect([titlesIn(next), next.told()]).toEqual([GAMES, expect.stringContaining('Open its file again')]);
  });
});

it('cuts can be added, moved up to their neighbours, left out and removed', () => {
  const cuts = new CutList([], 10);
  for (const at of [7, 3, 0, 5, 5]) cuts.toggleAt(at);
  expect([cuts.move(1, 9), cuts.move(2, 99)]).toEqual([6, 9]);
  cuts.keep(1, false);
  expect(cuts.all.map(({ at }, place) => [at, cuts.nameOf(place)])).toEqual([
    [0, 'Game 1'],
    [6, 'Left out'],
    [9, 'Game 2'],
  ]);
});

it('turns are split as one step that can be undone', async () => {
  const tab = await openTab();
  await tab.drop(transcript('long.txt', 'Ada (0:01): I am the Seer. Ben lies. Vote.\nBen (0:09): No.'));
  const open = tab.game('long');
  splitIntoSentences(tab.notices, [open]);
  expect(open.game.utterances.map(({ turn }) => turn)).toEqual(['1', '1', '1', undefined]);
  await tab.press('Undo');
  expect(open.game.utterances).toHaveLength(2);
});

it('own columns outlast a change of columns, beside a person’s tags, and a reload', async () => {
  const tab = await openTab();
  await tab.drop(
    transcript(
      't.csv',
      'speaker,text,condition,site,mood\nAda,Hi.,face,north,calm\nBen,Ho.,face,north,tense',
    ),
  );
  tab.game('t').edit((game) => ({ ...game, columns: { ...game.columns, coder: 'B' } }));
  tab.intake.changeColumns(tab.intake.reports.get(tab.game('t'))!);
  const question = tab.intake.questions[0]!;
  const { choice } = question.preview.sheets[0]!;
  await tab.intake.answer(question, { ...choice, roles: choice.roles.with(3, 'ignore') });
  await tab.settle();
  tab.close();
  const { columns, utterances } = (await openTab()).game('t').game;
  expect([columns, utterances[1]!.columns]).toEqual([{ condition: 'face', coder: 'B' }, { mood: 'tense' }]);
});
