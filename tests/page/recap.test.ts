import { flushSync, mount, unmount } from 'svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import App from '../../src/app/App.svelte';
import { intakeFeature } from '../../src/features/intake';
import { keepingFeature } from '../../src/features/keeping';
import { recapFeature } from '../../src/features/recap';
import { recapOf } from '../../src/features/recap/recap';
import { newPlayer, type Game } from '../../src/game/game';
import { perStrategy, type Strategy } from '../../src/game/strategy';
import { OpenGame, type Predictor, type Session } from '../../src/session';
import { withMoves } from '../support/moves';
import { line, smallGame } from '../support/small-game';
import './support/tab.svelte';

const WAIT = { timeout: 30_000 };
const textOf = (selector: string) => (
  flushSync(),
  document.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim()
);
const button = (name: string) => (
  flushSync(),
  [...document.querySelectorAll('button')].find((one) => one.textContent.trim() === name)
);

function playedGame(): Game {
  const game = withMoves(smallGame(), {
    2: 'claim Seer; accuse Tobin',
    3: 'vote Tobin',
    4: 'claim Villager',
  });
  const endRoles = ['Seer', 'Werewolf', 'Villager'];
  return { ...game, players: game.players.map((one, place) => ({ ...one, endRole: endRoles[place]! })) };
}

/** With a model that has read the first `read` lines, and finds no strategy in them. */
async function showRecap(game: Game, read = Infinity) {
  const predictor: Predictor = {
    source: () => ({ id: 'text', name: 'text', thresholds: perStrategy(() => 0.5) }),
    probabilitiesOf: ({ game }) =>
      game.utterances.map((_, at) => (at < read ? perStrategy(() => 0) : undefined)),
    complete: () => Promise.reject(new Error('The recap asked for the model.')),
  };
  const addFeatures = (session: Session) => {
    const text = { predictors: { context: predictor } };
    for (const feature of [intakeFeature(session), keepingFeature(session), text, recapFeature()])
      session.registry.add(feature);
    session.library.add([new OpenGame(game)]);
  };
  const app = mount(App, { target: document.body, props: { addFeatures } });
  onTestFinished(() => unmount(app));
  await expect.poll(() => button('Recap'), WAIT).toBeDefined();
  button('Recap')!.click();
  await expect.poll(() => button('Save image')?.disabled, WAIT).toBe(false);
}

describe('the sheet', () => {
  it('keeps the true outcome and the guess apart, for the whole game at 0:00', async () => {
    await showRecap(playedGame());
    expect(textOf('.fact')).toMatch(/Tobin was voted out holding the Werewolf card.*Maren and Ilse won/);
    expect(textOf('.guess')).toMatch(/Tobin would be voted out.*of 3 votes right/);
    expect(textOf('.moments')).toContain('0:04 “Vote for him.” Maren');
    expect(textOf('.recap-sheet tbody')).toMatch(
      /Tobin ?Villager ?Werewolf ?Ilse ?none heard ?unknown → Villager/,
    );
    expect(textOf('.sky')).not.toContain('staged');
  });

  it('calls a guess a guess without true votes, and a staged game staged', async () => {
    await showRecap({ ...playedGame(), staged: true, players: ['Maren', 'Tobin', 'Ilse'].map(newPlayer) });
    expect(textOf('.fact')).toBeUndefined();
    expect(textOf('.guess')).toContain('the true votes were not given');
    expect(textOf('.sky')).toContain('A staged game');
  });

  it('guesses nothing from half a game', async () => {
    await showRecap(playedGame(), 2);
    expect(textOf('.gaps')).toBe('Unfinished: the model has read 2 of 5 lines.');
    expect([textOf('.guess'), textOf('.moments')]).toEqual([undefined, undefined]);
    expect(textOf('.portraits')).not.toContain('quiet');
  });

  it('is shared as a page in which text stays text, and says why sharing failed', async () => {
    const share = vi
      .fn<Navigator['share']>()
      .mockRejectedValueOnce(new DOMException('Closed.', 'AbortError'));
    Object.assign(navigator, { share, canShare: ({ files }: ShareData) => files![0]!.type === 'text/html' });
    onTestFinished(() => void Object.assign(navigator, { canShare: () => false }));
    await showRecap({ ...playedGame(), title: '</title><script>1</script> 狼' });
    expect(button('Share image')).toBeUndefined();
    button('Share web page')!.click();
    const file = share.mock.calls[0]![0]!.files![0]!;
    expect(file.name).toBe('Recap of -title-script-1-script- 狼.html');
    const markup = await file.text();
    expect(markup).toContain('&lt;script&gt;1&lt;/script&gt; 狼');
    expect(markup).not.toMatch(/<script|<button|src=|href=|url\(/);
    expect(textOf('dialog [role=alert]')).toBeUndefined();

    share.mockRejectedValueOnce(new Error('No room.'));
    button('Share web page')!.click();
    await expect.poll(() => textOf('dialog [role=alert]')).toBe('The web page could not be shared: No room.');
  });
});

describe('styles', () => {
  const [ACCUSES, ASKS]: [Strategy[], Strategy[]] = [['Accusation'], ['Interrogation']];
  const gameOf = (talk: Record<string, Strategy[][]>): Game => ({
    title: 'Styles',
    players: Object.keys(talk).map(newPlayer),
    utterances: Object.entries(talk).flatMap(([name, lines]) =>
      lines.map((labels, place) => ({ ...line(name + place, name, null, 'Well.'), labels })),
    ),
  });
  const game = gameOf({
    Ada: [ACCUSES, ACCUSES, ACCUSES, ASKS, ASKS],
    Ben: [ACCUSES, ACCUSES, ACCUSES, ACCUSES, ACCUSES],
    Cy: [[]],
  });
  const stylesIn = (game: Game) =>
    recapOf(game, []).portraits.map(({ name, nickname, inWords }) => [
      name,
      nickname,
      inWords.replace(/\s/g, ' '),
    ]);

  it('name what sets a player apart, not what they do most', () => {
    expect(stylesIn(game)).toEqual([
      ['Ada', 'The detective', '5 lines, with 2 questions and 3 accusations.'],
      ['Ben', 'The prosecutor', '5 lines, with 5 accusations.'],
      ['Cy', 'The quiet one', '1 line, with no strategy.'],
    ]);
  });

  it('are the whole table’s without speakers', () => {
    const utterances = game.utterances.map((one) => ({ ...one, speaker: null }));
    expect(stylesIn({ ...game, utterances })).toEqual([
      [null, '', '11 lines, with 8 accusations and 2 questions.'],
    ]);
  });
});
