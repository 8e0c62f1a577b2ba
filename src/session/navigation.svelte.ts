import { tick } from 'svelte';
import type { TalkStep } from '../storage/saved-view';
import type { Library } from './library.svelte';
import type { OpenGame } from './open-game.svelte';

/** Which view fills the page. */
export class Navigation {
  /** A view's name, as a link gives it. */
  view = $state('game');

  // Both hold for one view of one game, and are forgotten when either changes.
  /** Where a talk has got to. Null until the speaker moves. */
  step: TalkStep | null = $derived.by(() => (void [this.view, this.library.current], null));
  /** The view was opened together with its game, as by a link. */
  cameWithGame = $derived.by(() => (void [this.view, this.library.current], false));

  constructor(private readonly library: Library) {}

  /** Resolves once the playhead is the new game's, and can be moved. A talk goes on, unless a view is named. */
  async showGame(open: OpenGame, view = this.view === 'present' ? 'present' : 'game'): Promise<void> {
    if (this.library.games.includes(open)) this.library.current = open;
    else this.library.add([open]);
    this.view = view;
    this.cameWithGame = true;
    await tick();
  }
}
