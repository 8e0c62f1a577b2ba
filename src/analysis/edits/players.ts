import { LensError } from '../../game/errors';
import { newPlayer, speakersOf, type Game, type Player, type Utterance } from '../../game/game';
import { retargeted, withoutSelfTargets } from '../../game/given-moves';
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

/** Their utterances stay; votes for them go, and a person's moves at them lose their target. */
export function removePlayer(game: Game, name: string): Game {
  if (!plays(game, name)) return game;
  const players = game.players
    .filter((player) => player.name !== name)
    .map((player) => (player.votedFor === name ? { ...player, votedFor: null } : player));
  return retargeted({ ...game, players }, (target) => (target === name ? undefined : target));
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
  const isNewPlayer = !namesIn(game).includes(speaker) && !isNonPlayerName(speaker);
  return isNewPlayer ? addPlayer(changed, speaker) : withoutSelfTargets(changed);
}

/** Renaming to a name in use merges the two. Where both have a role or a vote, that of `newName` stays. */
export function renameSpeaker(game: Game, from: string, newName: string): Game {
  const names = namesIn(game);
  const to = names.includes(newName) ? newName : requiredName(newName);
  if (from === to || !names.includes(from)) return game;
  const utterances = game.utterances.map((one) => (one.speaker === from ? { ...one, speaker: to } : one));
  if (names.includes(to) && !plays(game, to) && isNonPlayerName(to)) {
    return removePlayer({ ...game, utterances }, from);
  }
  const both = [to, from].flatMap((name) => game.players.filter((player) => player.name === name));
  const firstOf = (values: (string | null)[]): string | null => values.find((one) => one !== null) ?? null;
  // A vote of the one for the other would become a vote for oneself.
  const voters = both.filter(({ name, votedFor }) => votedFor !== (name === to ? from : to));
  const aliases = new Set([...both.flatMap((player) => player.aliases ?? []), from]);
  aliases.delete(to);
  const merged: Player = {
    ...both[0],
    name: to,
    startRole: firstOf(both.map(({ startRole }) => startRole)),
    endRole: firstOf(both.map(({ endRole }) => endRole)),
    votedFor: firstOf(voters.map(({ votedFor }) => votedFor)),
    aliases: [...aliases],
  };
  const players = game.players
    .filter((player) => player !== both[1])
    .map((player) => (player === both[0] ? merged : player))
    .map((player) => (player.votedFor === from ? { ...player, votedFor: to } : player));
  return withoutSelfTargets(
    retargeted({ ...game, players, utterances }, (name) => (name === from ? to : name)),
  );
}
