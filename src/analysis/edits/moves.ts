import type { Game, Utterance } from '../../game/game';
import { distinctMoves } from '../../game/given-moves';
import type { Move } from '../../game/moves';
import { plainWords } from '../plain-words';
import { changeUtterance } from './lookup';

/** Empty is a line that does nothing; undefined goes back to the model's moves. */
export function setMoves(game: Game, id: string, moves: readonly Move[] | undefined): Game {
  return changeUtterance(game, id, () => ({ givenMoves: moves && distinctMoves(moves) }));
}

function isNamedIn(text: string, { players, role }: Move): boolean {
  const spaced = (words: string): string => ` ${plainWords(words.replace(/['’]s\b/g, '')).join(' ')} `;
  return (role ? [role] : players).some((name) => spaced(text).includes(spaced(name)));
}

/**
 * A move goes to the second half if only that names its target or role. Both halves stay a person's,
 * or the model would bring back in one of them what the person had taken out.
 */
export function splitMoves({ givenMoves }: Utterance, before: string, after: string): Partial<Utterance>[] {
  if (!givenMoves) return [];
  const second = givenMoves.filter((move) => isNamedIn(after, move) && !isNamedIn(before, move));
  return [{ givenMoves: givenMoves.filter((move) => !second.includes(move)) }, { givenMoves: second }];
}

export function joinMoves(first: Utterance, second: Utterance): Partial<Utterance> {
  if (!first.givenMoves && !second.givenMoves) return {};
  return { givenMoves: distinctMoves([...(first.givenMoves ?? []), ...(second.givenMoves ?? [])]) };
}
