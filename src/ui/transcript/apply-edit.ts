import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';
import type { OpenGame } from '../state/open-game.svelte';

/** Returns why the edit was refused, or null. */
export function applyEdit(open: OpenGame, change: (game: Game) => Game): string | null {
  try {
    open.edit(change);
    return null;
  } catch (error) {
    if (error instanceof LensError) return error.message;
    throw error;
  }
}
