import { tick } from 'svelte';
import type { Library } from './library.svelte';
import type { OpenGame } from './open-game.svelte';

/** Which view fills the page. */
export class Navigation {
  /** A view's name, as a link gives it. */
  view = $state('game');

  constructor(private readonly library: Library) {}

  /** Resolves once the playhead is the new game's, and can be moved. */
  async showGame(open: OpenGame, view = 'game'): Promise<void> {
    if (this.library.games.includes(open)) this.library.current = open;
    else this.library.add([open]);
    this.view = view;
    await tick();
  }
}
