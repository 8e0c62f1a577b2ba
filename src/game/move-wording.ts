import type { Move, MoveKind } from './moves';

export const MOVE_VERBS: Record<MoveKind, string> = {
  claim: 'claims',
  accuse: 'accuses',
  defend: 'defends',
  vote: 'urges a vote for',
  ask: 'asks',
  swap: 'swapped',
};

export const MOVE_NOUNS: Record<MoveKind, string> = {
  claim: 'Claim',
  accuse: 'Accuse',
  defend: 'Defend',
  vote: 'Vote',
  ask: 'Ask',
  swap: 'Swap',
};

export const UNTOLD_PLAYER = 'someone';
export const OTHER_ROLE = 'another role';

/** What follows the speaker's name: "accuses Tobin", "claims Seer", "swapped Juno and Oskar". */
export function phraseOf({ kind, players: [first, second], role }: Move): string {
  const verb = MOVE_VERBS[kind];
  if (kind === 'claim') return `${verb} ${role ?? OTHER_ROLE}`;
  if (kind !== 'swap') return `${verb} ${first ?? UNTOLD_PLAYER}`;
  return first === undefined ? `${verb} two cards` : `${verb} ${first} and ${second ?? UNTOLD_PLAYER}`;
}
