import { expect, test } from 'vitest';
import type { Game } from '../../../src/game/game';
import { winnersOf } from '../../../src/votes/winners';

/** Players A, B, C and D hold these roles at the end, and vote for these letters. */
const ending = (roles: string, votes: string): Game => ({
  title: '',
  utterances: [],
  players: roles.split(' ').map((endRole, at) => ({
    name: 'ABCD'[at]!,
    startRole: 'Villager',
    endRole,
    votedFor: votes[at] ?? null,
  })),
});

test.each([
  ['a werewolf dies', 'Werewolf Minion Seer Tanner', 'CCAA', 'C'],
  ['the minion dies for the werewolf', 'Werewolf Minion Seer Tanner', 'BCBB', 'AB'],
  ['nobody dies, with a werewolf in play', 'Werewolf Minion Seer Tanner', 'BCDA', 'AB'],
  ['the tanner dies alone', 'Werewolf Minion Seer Tanner', 'DDDA', 'D'],
  ['the tanner dies with a werewolf', 'Werewolf Minion Seer Tanner', 'DDAA', 'CD'],
  ['the hunter takes the werewolf along', 'Werewolf Hunter Seer Drunk', 'BABB', 'BCD'],
  ['nobody dies, with no werewolf in play', 'Robber Minion Seer Tanner', 'BCDA', 'AC'],
  ['a villager dies, with no werewolf in play', 'Robber Drunk Seer Mason', 'BABB', ''],
  ['a lone minion has another killed', 'Robber Minion Seer Mason', 'BAAA', 'B'],
  ['a lone minion dies', 'Robber Minion Seer Mason', 'BABB', 'ACD'],
])('%s', (_, roles, votes, winners) => {
  expect([...winnersOf(ending(roles, votes))!].join('')).toBe(winners);
});

test('nobody is called a winner on a guess', () => {
  expect(winnersOf(ending('Werewolf Seer Robber Drunk', 'BAA'))).toBeNull();
  expect(winnersOf(ending('Werewolf Seer Robber Doppelganger', 'BAAA'))).toBeNull();
  const origin = { source: 'Ego4D', recordingId: '', gameId: '' } as const;
  expect(winnersOf({ ...ending('Werewolf Seer Robber Drunk', 'BAAA'), origin })).toBeNull();
});
