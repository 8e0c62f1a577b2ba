import { tick } from 'svelte';
import type { TalkStep } from '../storage/saved-view';
import type { Library } from './library.svelte';
import type { OpenGame } from './open-game.svelte';

/** Which view fills the page. */
export class Navigation {
  /** A view's name, as a link gives it. */
  view = $state('game');

  /** A new object whenever the view or the game changes. What is noted for one scene does not hold in the next. */
  readonly #scene = $derived.by(() => [this.view, this.library.current]);
  #reached = $state.raw<{ scene: object; step: TalkStep | null } | null>(null);
  #openedScene = $state.raw<object | null>(null);

  constructor(private readonly library: Library) {}

  /** Where a talk has got to. Null until the speaker moves. */
  get step(): TalkStep | null {
    return this.#reached?.scene === this.#scene ? this.#reached.step : null;
  }

  set step(step: TalkStep | null) {
    this.#reached = { scene: this.#scene, step };
  }

  /** The view was opened together with its game, as by a link. */
  get cameWithGame(): boolean {
    return this.#openedScene === this.#scene;
  }

  /** Resolves once the playhead is the new game's, and can be moved. A talk goes on, unless a view is named. */
  async showGame(open: OpenGame, view = this.view === 'present' ? 'present' : 'game'): Promise<void> {
    if (this.library.games.includes(open)) this.library.current = open;
    else this.library.add([open]);
    this.view = view;
    this.#openedScene = this.#scene;
    this.step = null;
    await tick();
  }
}
