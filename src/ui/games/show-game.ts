import { tick } from 'svelte';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';

/** Goes to a game, and to one of its utterances if `index` is given. */
export async function showGame(lens: Lens, open: OpenGame, index?: number): Promise<void> {
  lens.library.current = open;
  lens.view = 'game';
  // Showing another game resets the playhead.
  await tick();
  if (index !== undefined) lens.playback.select(index);
}
