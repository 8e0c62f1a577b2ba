import { flushSync, mount, unmount } from 'svelte';
import { describe, expect, it, onTestFinished } from 'vitest';
import * as edits from '../../src/analysis/edits';
import { isTyping } from '../../src/controls/keep-typing';
import { Correcting } from '../../src/features/transcript/correcting.svelte';
import { Filter } from '../../src/features/transcript/filter.svelte';
import Players from '../../src/features/transcript/Players.svelte';
import type { TableChoice } from '../../src/formats/transcripts/tables/table';
import { OpenGame, shortcut } from '../../src/session';
import { smallGame } from '../support/small-game';
import { openTab, pass, transcript, video } from './support/tab.svelte';

async function openEditor() {
  const open = new OpenGame(smallGame());
  const tab = await openTab((session) => {
    session.library.add([open]);
    return { correcting: new Correcting(session, open, new Filter(session, open)) };
  });
  tab.playback.select(2);
  tab.correcting.edit();
  return { ...tab, open, draft: tab.correcting.draft!, line: () => open.game.utterances[2]! };
}

describe('the editor', () => {
  it('writes as often as needed, keeps a last space, and makes one undo step', async () => {
    const { correcting, draft, open, line, playback } = await openEditor();
    for (const text of ['Vote for him. ', 'Vote for him. Now ']) {
      draft.type('text', text);
      correcting.keep();
      expect([line().text, draft.fields.text]).toEqual([text.trim(), text]);
    }
    playback.select(4);
    draft.type('text', 'Vote for him. Now or never.');
    correcting.save();
    expect(line().text).toBe('Vote for him. Now or never.');
    open.undo();
    expect([open.game, open.canUndo]).toEqual([smallGame(), false]);
  });

  it('inserts a new line once, and takes it back on Cancel', async () => {
    const { correcting, open } = await openEditor();
    correcting.insert();
    for (const text of ['One', 'One more']) {
      correcting.draft!.type('text', text);
      correcting.keep();
    }
    expect(open.game.utterances.slice(3, -2).map(({ text }) => text)).toEqual(['One more']);
    correcting.cancel();
    expect(open.game).toEqual(smallGame());
  });

  it('keeps the text beside a time that it cannot read, and says so', async () => {
    const { correcting, draft, line, told } = await openEditor();
    draft.type('text', 'Typed.');
    draft.type('start', 'soon');
    correcting.keep();
    expect(line()).toMatchObject({ text: 'Typed.', start: 4 });
    expect(told()).toContain('The time was left as it was');
  });

  it('follows changes from elsewhere, and brings back a line deleted under it', async () => {
    const { correcting, draft, open, line } = await openEditor();
    draft.type('text', 'Typed.');
    open.edit((game) => edits.renameSpeaker(game, 'Maren', 'Mia'));
    expect(draft.fields).toMatchObject({ speaker: 'Mia', text: 'Typed.' });
    open.edit((game) => edits.deleteUtterance(game, '3'));
    correcting.leave();
    expect(line()).toMatchObject({ text: 'Typed.', start: 4 });
  });

  it('tells of a part that a mistyped time begins', async () => {
    const { correcting, open, playback, told } = await openEditor();
    open.edit((game) => edits.reword(game, '4', { start: 60 }));
    playback.select(4);
    correcting.edit();
    correcting.draft!.type('start', '1');
    correcting.save();
    expect(told()).toContain('now has 2 parts');
  });
});

it("restores the file's labels after a reload, in one step", async () => {
  const first = await openEditor();
  first.open.edit((game) => edits.acceptLabels(edits.acceptLabels(game, '2', []), '3', ['Defense']));
  first.open.edit((game) => edits.renameSpeaker(game, 'Ilse', 'Player 3'));
  await first.settle();
  first.close();
  const tab = await openTab();
  const open = tab.library.games[0]!;
  expect(open.game.players[2]!.aliases).toEqual(['Ilse']);
  new Correcting(tab, open, new Filter(tab, open)).restoreLabels();
  expect(open.game.utterances).toEqual(smallGame().utterances);
  open.undo();
  expect(open.game.utterances.filter(({ accepted }) => accepted)).toHaveLength(2);
});

describe('a field', () => {
  function showPlayers() {
    const open = new OpenGame(smallGame());
    const view = mount(Players, { target: document.body, props: { shown: open } });
    let removed: Promise<void> | undefined;
    const remove = () => (removed ??= unmount(view));
    onTestFinished(remove);
    flushSync();
    const type = (selector: string, text: string) => {
      const field = document.querySelector<HTMLInputElement>(selector)!;
      field.focus();
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      return field;
    };
    return { open, type, remove };
  }

  it.each(['focus', 'page', 'view'])(
    'enters its game when the %s goes, whatever changed meanwhile',
    async (goes) => {
      const { open, type, remove } = showPlayers();
      const field = type('.title input', 'Second night');
      open.edit((game) => edits.setTitle(game, 'From another tab'));
      flushSync();
      expect(isTyping()).toBe(true);
      if (goes === 'focus') field.blur();
      else if (goes === 'page') window.dispatchEvent(new Event('beforeunload'));
      else await remove();
      expect(isTyping()).toBe(false);
      await pass();
      expect(open.game.title).toBe('Second night');
    },
  );

  it('stays through a rename, and hands the focus on after a merge', async () => {
    const { type } = showPlayers();
    const field = type('[aria-label="Name of Tobin"]', 'Toby');
    field.blur();
    flushSync();
    expect(type('[aria-label="Name of Toby"]', 'Ilse')).toBe(field);
    field.blur();
    await expect.poll(() => document.activeElement?.getAttribute('aria-label')).toBe('Name of Ilse');
  });
});

it('keys stay text when their field vanishes, until the typing is ended', async () => {
  const { keys } = await openTab();
  const ran: string[] = [];
  keys.add(shortcut(['a', 'Mod+z'], '', (key) => ran.push(key)));
  const press = (target: Element, key: string, ctrlKey = false) => {
    const event = new KeyboardEvent('keydown', { key, ctrlKey, bubbles: true });
    target.addEventListener('keydown', () => keys.handle(event), { once: true });
    target.dispatchEvent(event);
  };
  const add = (tag: string) => document.body.appendChild(document.createElement(tag));
  const [field, list] = [add('input'), add('select')];
  press(field, 'a');
  press(field, 'z', true);
  press(field, 'Tab');
  field.remove();
  press(document.body, 'a');
  expect(ran).toEqual([]);
  press(list, 'z', true);
  press(document.body, 'Escape');
  press(document.body, 'a');
  expect(ran).toEqual(['Mod+z', 'a']);
});

describe('Change columns', () => {
  const TABLE = 'speaker,text,start,x,y\nAda,I am the seer.,1,11,p\nBen,You are not.,3,13,q\n';

  async function change(roles: TableChoice['roles']) {
    const tab = await openTab();
    await tab.drop(transcript('night.csv', TABLE), video('night.mp4'));
    const old = tab.library.current!;
    old.edit((game) => edits.toggleLabel(game, game.utterances[1]!.id, 'Accusation'));
    tab.intake.changeColumns(tab.intake.reports.get(old)!);
    const question = tab.intake.questions[0]!;
    expect(await tab.intake.answer(question, { ...question.preview.sheets[0]!.choice, roles })).toBeNull();
    await tab.settle();
    return { ...tab, old };
  }

  it('carries the corrections over, says so, and can be undone', async () => {
    const tab = await change(['speaker', 'text', 'ignore', 'start', 'ignore']);
    expect(tab.library.games).toHaveLength(1);
    expect(tab.library.current!.game.utterances[1]).toMatchObject({ start: 13, labels: ['Accusation'] });
    expect(tab.library.current!.recording?.name).toBe('night.mp4');
    expect(tab.told()).toContain('with your corrections');
    await tab.press('Undo');
    expect(tab.library.games.map(({ key }) => key)).toEqual([tab.old.key]);
    expect(tab.library.current).toBe(tab.old);
    expect((await tab.keeper.work.list()).summaries).toHaveLength(1);
  });

  it('there and back leaves one stored game, with every label, which its file finds', async () => {
    const tab = await change(['speaker', 'text', 'ignore', 'start', 'ignore']);
    const heir = tab.library.current!;
    heir.edit((game) => edits.toggleLabel(game, game.utterances[0]!.id, 'Defense'));
    tab.intake.changeColumns(tab.intake.reports.get(heir)!);
    const question = tab.intake.questions[0]!;
    const roles: TableChoice['roles'] = ['speaker', 'text', 'start', 'ignore', 'ignore'];
    await tab.intake.answer(question, { ...question.preview.sheets[0]!.choice, roles });
    await tab.settle();
    expect(tab.told()).toBe('The table is read anew, with your corrections.');
    expect((await tab.keeper.work.list()).summaries).toHaveLength(1);
    tab.close();
    const next = await openTab();
    await next.drop(transcript('night.csv', TABLE));
    await next.until(() => next.library.games.length === 1);
    expect(next.library.current!.game.utterances).toMatchObject([
      { start: 1, labels: ['Defense'] },
      { start: 3, labels: ['Accusation'] },
    ]);
  });

  it('keeps the corrected game open where the lines are others', async () => {
    const tab = await change(['speaker', 'ignore', 'start', 'ignore', 'text']);
    expect(tab.library.games.map(({ game }) => game.utterances[1]!.labels)).toEqual([['Accusation'], null]);
    expect(tab.told()).toContain('They stay open beside it');
  });
});

it('refuses an edit after which the game could not be opened again', () => {
  const open = new OpenGame(smallGame());
  const { id } = open.game.utterances[0]!;
  expect(open.tryEdit((game) => edits.reword(game, id, { start: 1e300, end: null }))).toContain(
    'a million hours',
  );
  expect(open.tryEdit((game) => ({ ...game, videoOffsets: [-1e12] }))).toContain('a million hours');
  expect(open.tryEdit((game) => edits.setTitle(game, 'x'.repeat(1001)))).toContain('past the limit');
  expect([open.game, open.corrected]).toEqual([smallGame(), false]);
});
