import type { Split } from '../../dataset/layout';
import type { Game } from '../../game/game';
import type { OpenGame } from '../../session';

export const SPLIT_NAMES: Record<Split, string> = {
  'Youtube/train': 'YouTube train',
  'Youtube/val': 'YouTube validation',
  'Youtube/test': 'YouTube test',
  'Ego4D/train': 'Ego4D train',
  'Ego4D/val': 'Ego4D validation',
  'Ego4D/test': 'Ego4D test',
  'Ego4D/avalon': 'Ego4D Avalon',
};

const found = new WeakMap<OpenGame, Split>();
const strangers = new WeakSet<Game>();

const contentOf = ({ players, utterances }: Game): string =>
  JSON.stringify([
    players.map(({ name, startRole, votedFor }) => [name, startRole, votedFor]),
    utterances.map(({ speaker, start, text, labels, accepted }) => [speaker, start, text, labels, !accepted]),
    utterances.map(({ givenMoves }) => givenMoves),
  ]);

/** In all that a figure can rest on. A title is not that, and a correction that was undone is none. */
export function sameContent(one: Game, other: Game): boolean {
  return one === other || contentOf(one) === contentOf(other);
}

/** For a game that was read from its split's own file. */
export function rememberSplit(open: OpenGame, split: Split): void {
  found.set(open, split);
}

/** The dataset's split that holds a game, however it was opened; null for any other game. */
export async function splitOf(open: OpenGame): Promise<Split | null> {
  const { game } = open;
  if (!found.has(open) && !strangers.has(game) && !game.staged) {
    const split = (await import('../../dataset/known-games')).knownSplitOf(game);
    if (split) found.set(open, split);
    else strangers.add(game);
  }
  return found.get(open) ?? null;
}
