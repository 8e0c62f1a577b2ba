import type { Game, Utterance } from '../../game/game';

export function indexOfId({ utterances }: Game, id: string): number {
  return utterances.findIndex((utterance) => utterance.id === id);
}

/** The same game comes back when nothing changes, so that no empty step enters the undo history. */
export function changeUtterance(
  game: Game,
  id: string,
  change: (old: Utterance) => Partial<Utterance>,
): Game {
  const index = indexOfId(game, id);
  const old = game.utterances[index];
  if (!old) return game;
  const changed = { ...old, ...change(old) };
  if (JSON.stringify(changed) === JSON.stringify(old)) return game;
  return { ...game, utterances: game.utterances.with(index, changed) };
}

/** The first place where two versions of a game differ in their utterances, or -1. */
export function firstDifference(before: Game, after: Game): number {
  const index = after.utterances.findIndex((utterance, place) => utterance !== before.utterances[place]);
  return index < 0 && before.utterances.length > after.utterances.length
    ? after.utterances.length - 1
    : index;
}
