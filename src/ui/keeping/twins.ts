import type { Game } from '../../game/game';
import { sha256 } from '../../runtime/sha256';
import type { Library } from '../state/library.svelte';
import type { OpenGame } from '../state/open-game.svelte';

/** With the file's name, so that two people's labellings stay two even when they agree. */
export function fingerprintOf(game: Game, fileName: string | null): Promise<string> {
  return sha256(new TextEncoder().encode(JSON.stringify([fileName, game])));
}

/** Takes each old game out of the library in favour of its identical new one, which inherits its video. */
export function replaceTwins(library: Library, pairs: readonly [old: OpenGame, twin: OpenGame][]): void {
  const newByOld = new Map(pairs);
  if (newByOld.size === 0) return;
  for (const [old, twin] of newByOld) twin.video ??= old.video;
  library.current = (library.current && newByOld.get(library.current)) ?? library.current;
  library.games = library.games.filter((open) => !newByOld.has(open));
}
