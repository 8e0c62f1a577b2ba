import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';

export function setTitle(game: Game, typed: string): Game {
  const title = typed.trim();
  if (!title) throw new LensError('A title cannot be empty.');
  return title === game.title ? game : { ...game, title };
}
