import { flushSync, mount, unmount } from 'svelte';
import { expect, it, onTestFinished } from 'vitest';
import { renameSpeaker } from '../../src/analysis/edits';
import App from '../../src/app/App.svelte';
import { PictureChanges } from '../../src/features/fusion';
import { intakeFeature } from '../../src/features/intake';
import { keepingFeature } from '../../src/features/keeping';
import { movesFeature } from '../../src/features/moves';
import { TextStage } from '../../src/features/text';
import { Correcting } from '../../src/features/transcript/correcting.svelte';
import { Filter } from '../../src/features/transcript/filter.svelte';
import Players from '../../src/features/transcript/Players.svelte';
import { newPlayer, type Game } from '../../src/game/game';
import { perStrategy } from '../../src/game/strategy';
import { OpenGame, receivedGame, type Feature, type Predictor, type Session } from '../../src/session';
import { moves, withMoves } from '../support/moves';
import { line, smallGame } from '../support/small-game';
import { openTab } from './support/tab.svelte';

const WAIT = { timeout: 30_000 };
const HEARD: Record<string, string> = { 2: 'claim Seer; accuse Tobin', 3: 'accuse Tobin', 4: 'claim Seer' };

/** Hears the moves above, by the lines' ids. */
function moveModel(): Feature {
  const heardIn = (id: string) => moves(HEARD[id] ?? '').map((move) => ({ ...move, probability: 0.8 }));
  const predictor: Predictor = {
    source: () => ({ id: 'moves', name: 'moves', thresholds: perStrategy(() => 0.5) }),
    probabilitiesOf: ({ game }) => game.utterances.map(() => perStrategy(() => 0.1)),
    movesOf: ({ game }) => game.utterances.map(({ id }) => ({ moves: heardIn(id) })),
    complete: () => Promise.resolve(),
  };
  return { predictors: { base: predictor, context: predictor } };
}

/** Hears a swap of the first player and the speaker. */
function typedSentences(): Feature {
  const predictLast: TextStage['predictLast'] = (lines, players = []) => {
    const said = {
      moves: [
        {
          kind: 'swap' as const,
          players: [players[0]?.name, lines[0]?.speaker].flatMap((name) => name ?? []),
          role: null,
          probability: 0.9,
        },
      ],
      doubtfulMoves: [],
    };
    const none = perStrategy(() => 0);
    return Promise.resolve({ base: none, context: none, embedding: new Float32Array(), said });
  };
  const text = { constructor: TextStage, model: {}, predictLast };
  return {
    state: { text },
    parts: [{ slot: 'underPlayer', load: () => import('../../src/features/text/TrySentence.svelte') }],
  };
}

const all = (selector: string) => (flushSync(), [...document.querySelectorAll<HTMLElement>(selector)]);
const textsOf = (selector: string) =>
  all(selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
const click = (selector: string) =>
  all(selector)[0]!.dispatchEvent(new MouseEvent('click', { bubbles: true }));
const press = (key: string, more = {}) => {
  flushSync();
  document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...more }),
  );
  flushSync();
};
const claims = () => textsOf('[aria-label=Claims] .claim');

async function showGame(game: Game = smallGame()) {
  let session!: Session;
  const addFeatures = (given: Session) => {
    session = given;
    const transcript = {
      slot: 'transcript',
      load: () => import('../../src/features/transcript/TranscriptPanel.svelte'),
    } as const;
    const features = [
      intakeFeature(given),
      keepingFeature(given),
      moveModel(),
      typedSentences(),
      { state: { changes: { constructor: PictureChanges, answers: [] } } },
      { parts: [transcript] },
      movesFeature(given),
    ];
    for (const feature of features) given.registry.add(feature);
  };
  const app = mount(App, { target: document.body, props: { addFeatures } });
  onTestFinished(() => unmount(app));
  const open = new OpenGame(game);
  session.library.add([open]);
  await expect.poll(() => all('[aria-label=Transcript], section[aria-label=Claims]').length, WAIT).toBe(2);
  return { ...session, open };
}

async function showTab(title: string) {
  all('[role=tab]')
    .find((tab) => tab.textContent.trim() === title)!
    .click();
  await expect.poll(() => all(`section[aria-label="${title}"]`).length, WAIT).toBe(1);
}

async function openEditor() {
  const open = new OpenGame(smallGame());
  const tab = await openTab((session) => {
    session.registry.add(moveModel());
    session.library.add([open]);
    return { correcting: new Correcting(session, open, new Filter(session, open)) };
  });
  tab.playback.select(1);
  tab.correcting.toggleMoveTools();
  return { ...tab, open, editor: tab.correcting.moveEditor };
}

it('the board shows the whole game, then follows the playhead, and a claim seeks', async () => {
  const { playback } = await showGame();
  await expect.poll(claims, WAIT).toEqual(['Seer 0:02', 'Seer 0:06']);
  expect(textsOf('[aria-label=Claims] li')[0]).toContain('2 claim Seer: Maren and Tobin');
  await showTab('Who to whom');
  await expect
    .poll(() => textsOf('[aria-label="Main accusations"]')[0], WAIT)
    .toBe('0:02 Maren first accuses Tobin (2 times in all)');
  await showTab('Claims');
  await expect.poll(claims, WAIT).toHaveLength(2);
  click('[aria-label=Claims] .claim');
  await expect.poll(claims, WAIT).toEqual(['Seer 0:02']);
  expect([playback.time, textsOf('[aria-label=Claims] li')]).toEqual([2, []]);
  click('[aria-label=Claims] [aria-pressed]');
  await expect.poll(claims, WAIT).toHaveLength(2);
  expect(playback.time).toBe(2);
});

it('keys correct the selected line’s moves, and the board changes at once', async () => {
  const { open, playback } = await showGame();
  playback.select(3);
  for (const key of ['m', 'Delete']) press(key);
  expect(open.game.utterances.map(({ givenMoves }) => givenMoves)).toEqual([
    undefined,
    undefined,
    undefined,
    [],
    undefined,
  ]);
  await expect.poll(claims, WAIT).toEqual(['Seer 0:02']);
  press('2');
  expect(document.activeElement?.getAttribute('aria-label')).toBe('Target of move 1, accuse');
  expect(textsOf('[aria-current] .move.given')).toEqual(['accuses someone']);
  for (const key of ['Enter', 'r']) press(key);
  expect([open.game, textsOf('[aria-current] .move.heard')]).toEqual([smallGame(), ['claims Seer']]);
  press('z', { ctrlKey: true });
  expect(textsOf('[aria-current] .move')).toEqual(['accuses someone']);
});

it('the move editor stays on its line while the game plays, and follows a step', async () => {
  const { open, playback } = await showGame();
  playback.select(1);
  press('m');
  playback.playing = true;
  playback.seek(6);
  press('0');
  playback.pause();
  for (const key of ['ArrowDown', '0']) press(key);
  expect(open.game.utterances.filter(({ givenMoves }) => givenMoves).map(({ id }) => id)).toEqual(['2', '5']);
});

it('says what to do without speakers or players, and lists few of hundreds', async () => {
  const { open } = await showGame({
    title: 'Captions',
    players: [],
    utterances: [line('2', null, 0, 'So.')],
  });
  expect(textsOf('[aria-label=Claims]')[0]).toContain('Assign speakers');
  open.edit((game) => ({ ...game, utterances: [line('2', 'Host', 0, 'So.')] }));
  await showTab('Who to whom');
  expect(textsOf('section[aria-label="Who to whom"]')[0]).toContain('only players can be targets');
  await showTab('Claims');
  const players = ['Host', ...Array.from({ length: 399 }, (_, place) => `P${place}`)].map(newPlayer);
  open.edit((game) => ({ ...game, players }));
  await expect.poll(() => textsOf('[aria-label=Claims] li'), WAIT).toEqual(['1 of 400 players are shown.']);
});

it('a typed sentence is asked again for its chosen speaker, at this table', async () => {
  const { open } = await showGame();
  const [sentence, speaker] = all(
    '[aria-label="Try a sentence"], [aria-label="Said by"]',
  ) as HTMLInputElement[];
  sentence!.value = 'I robbed him.';
  sentence!.dispatchEvent(new Event('input', { bubbles: true }));
  const heard = () => textsOf('output .move');
  await expect.poll(heard).toEqual(['swapped Maren and someone']);
  speaker!.value = 'Ilse';
  // happy-dom's `:checked` does not match options.
  speaker!.querySelector = () => speaker!.querySelectorAll('option')[3]!;
  speaker!.dispatchEvent(new Event('change', { bubbles: true }));
  await expect.poll(heard).toEqual(['swapped Maren and Ilse']);
  open.edit((game) => renameSpeaker(game, 'Maren', 'Mia'));
  await expect.poll(heard).toEqual(['swapped Mia and Ilse']);
});

it('adding a move and choosing its target is one undo step, from the model’s moves', async () => {
  const { editor, open } = await openEditor();
  const place = editor.add('ask');
  for (const passed of ['ask Tobin', 'ask Ilse']) editor.change(place, moves(passed)[0]!);
  editor.finishMove();
  editor.change(place, moves('ask Tobin')[0]!);
  open.undo();
  expect(open.game.utterances[1]!.givenMoves).toEqual(moves('claim Seer; accuse Tobin; ask Ilse'));
  open.undo();
  expect([open.game, open.canUndo]).toEqual([smallGame(), false]);
});

it('a change from elsewhere is not undone by the next choice', async () => {
  const { editor, open } = await openEditor();
  const place = editor.add('ask');
  open.edit((game) => renameSpeaker(game, 'Ilse', 'Isa'));
  editor.change(place, moves('ask Isa')[0]!);
  expect(open.game.players[2]!.name).toBe('Isa');
});

it('a join tells of the model’s moves that a person’s displace', async () => {
  const { correcting, editor, told } = await openEditor();
  editor.remove(1);
  correcting.join();
  expect(told()).toContain('no longer the model’s “accuses Tobin”');
});

it('Players tells of targets that go with a player', () => {
  const shown = new OpenGame(withMoves(smallGame(), { 2: 'accuse Tobin', 3: 'vote Tobin; ask Ilse' }));
  const view = mount(Players, { target: document.body, props: { shown } });
  onTestFinished(() => unmount(view));
  all('[aria-label="Tobin plays"]')[0]!.click();
  expect(textsOf('[role=alert]')).toEqual(['That takes 2 targets out of the corrected moves.']);
});

it('corrected moves come back after a reload, and count as work when received', async () => {
  const first = await openEditor();
  first.editor.remove(0);
  await first.settle();
  first.close();
  const { game, corrected } = (await openTab()).library.games[0]!;
  expect([game, corrected]).toEqual([withMoves(smallGame(), { 2: 'accuse Tobin' }), true]);
  const unlabelled = { ...game, utterances: game.utterances.map((one) => ({ ...one, labels: null })) };
  expect(receivedGame(unlabelled, {}).received).toBe(true);
});
