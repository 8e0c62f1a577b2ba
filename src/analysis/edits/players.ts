import { LensError } from '../../game/errors';
import { newPlayer, speakersOf, type Game, type Player, type Utterance } from '../../game/game';
import { isNonPlayerName } from '../../game/players';
import { changeUtterance } from './lookup';

export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, ' ');
}

function requiredName(name: string): string {
  const tidy = tidyName(name);
  if (!tidy) throw new LensError('A name cannot be empty.');
  return tidy;
}

const plays = ({ players }: Game, name: string): boolean => players.some((player) => player.name === name);

/** The players, then the speakers who do not play. */
export function namesIn({ players, utterances }: Game): string[] {
  return [...new Set([...players.map(({ name }) => name), ...speakersOf(utterances)])];
}

export function utteranceCounts(utterances: readonly Utterance[]): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const { speaker } of utterances) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  return counts;
}

/** Makes a speaker a player, or adds a player who never speaks. */
export function addPlayer(game: Game, name: string): Game {
  const added = namesIn(game).includes(name) ? name : requiredName(name);
  return plays(game, added) ? game : { ...game, players: [...game.players, newPlayer(added)] };
}

/** Their utterances stay; votes for them go. */
export function removePlayer(game: Game, name: string): Game {
  if (!plays(game, name)) return game;
  const players = game.players
    .filter((player) => player.name !== name)
    .map((player) => (player.votedFor === name ? { ...player, votedFor: null } : player));
  return { ...game, players };
}

export function changePlayer(game: Game, name: string, change: Partial<Omit<Player, 'name'>>): Game {
  if (change.votedFor && !plays(game, change.votedFor)) {
    throw new LensError(`${change.votedFor} is not a player, and so cannot be voted for.`);
  }
  const players = game.players.map((player) => (player.name === name ? { ...player, ...change } : player));
  return JSON.stringify(players) === JSON.stringify(game.players) ? game : { ...game, players };
}

/** A name that is new to the game becomes a player, unless it is a narrator's. */
export function setSpeaker(game: Game, id: string, name: string | null): Game {
  const known = name !== null && namesIn(game).includes(name);
  const speaker = known ? name : tidyName(name ?? '') || null;
  const changed = changeUtterance(game, id, () => ({ speaker }));
  if (changed === game || speaker === null) return changed;
  return namesIn(game).includes(speaker) || isNonPlayerName(speaker) ? changed : addPlayer(changed, speaker);
}

/** Renaming to a name in use merges the two. Where both have a role or a vote, that of `newName` stays. */
export function renameSpeaker(game: Game, from: string, newName: string): Game {
  const names = namesIn(game);
  const to = names.includes(newName) ? newName : requiredName(newName);
  if (from === to || !names.includes(from)) return game;
  const utterances = game.utterances.map((one) => (one.speaker === from ? { ...one, speaker: to } : one));
  if (names.includes(to) && !plays(game, to) && isNonPlayerName(to)) {
    return { ...removePlayer(game, from), utterances };
  }
  const leaving = game.players.find(({ name }) => name === from);
  const filled = (player: Player): Player => ({
    ...player,
    startRole: player.startRole ?? leaving?.startRole ?? null,
    endRole: player.endRole ?? leaving?.endRole ?? null,
    votedFor: player.votedFor ?? leaving?.votedFor ?? null,
  });
  const players = game.players
    .filter((player) => player !== leaving || !plays(game, to))
    .map((player) => (player === leaving || player.name === to ? { ...filled(player), name: to } : player))
    .map((player) => (player.votedFor === from ? { ...player, votedFor: to } : player));
  return { ...game, players, utterances };
}
