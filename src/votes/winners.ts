import type { Game } from '../game/game';
import { knownRole } from '../game/roles';
import { trueOutcomesOf } from './verdict';

export const TEAMS = ['Village', 'Werewolf', 'Tanner'] as const;
export type Team = (typeof TEAMS)[number];

/** Null for a Doppelganger, whose team is that of the card they saw, and for a role outside the twelve. */
export function teamOf(name: string | null): Team | null {
  const role = knownRole(name);
  if (role === null || role === 'Doppelganger') return null;
  if (role === 'Werewolf' || role === 'Minion') return 'Werewolf';
  return role === 'Tanner' ? 'Tanner' : 'Village';
}

/** Who is voted out, and whom a Hunter among them takes along. */
function deadIn(game: Game): Set<string> | null {
  const outcomes = trueOutcomesOf(game);
  if (!outcomes) return null;
  const dead = new Set(outcomes.flatMap((one) => (one === 'nobody' ? [] : (game.players[one]?.name ?? []))));
  for (const name of dead) {
    const player = game.players.find((one) => one.name === name);
    if (player?.votedFor && knownRole(player.endRole) === 'Hunter') dead.add(player.votedFor);
  }
  return dead;
}

/** The names of those who won, by the rules of One Night. Null unless every vote and every ending team is known. */
export function winnersOf(game: Game): Set<string> | null {
  const { players, origin } = game;
  // Many of Ego4D's recorded votes point at the wrong player.
  if (origin?.source === 'Ego4D' || players.length === 0) return null;
  const dead = players.every(({ endRole }) => teamOf(endRole)) && deadIn(game);
  if (!dead) return null;
  const holders = (role: string): string[] =>
    players.filter(({ endRole }) => knownRole(endRole) === role).map(({ name }) => name);
  const anyDied = (names: string[]): boolean => names.some((name) => dead.has(name));
  const hasWerewolf = holders('Werewolf').length > 0;
  const caught = anyDied(holders(hasWerewolf ? 'Werewolf' : 'Minion'));
  const village = caught || (!hasWerewolf && dead.size === 0);
  const werewolves = !village && !anyDied(holders('Tanner'));
  const winners = players.filter(({ name, endRole }) => {
    const team = teamOf(endRole);
    return team === 'Tanner' ? dead.has(name) : team === 'Village' ? village : werewolves;
  });
  return new Set(winners.map(({ name }) => name));
}
