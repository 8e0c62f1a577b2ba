import type { Game, Utterance } from '../game/game';
import { withSoundMoves } from '../game/given-moves';
import type { Version } from './history';
import { mergeGames } from './merge';

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const namesOf = ({ players }: Game): string[] => players.map(({ name }) => name);

/** By their words, because ids are often row numbers. Repeated words count only if repeated as often in both. */
function matchLines(old: readonly Utterance[], fresh: readonly Utterance[]): Map<string, string> {
  const [oldIds, freshIds] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { id, text } of old) if (!oldIds.get(text)?.push(id)) oldIds.set(text, [id]);
  for (const { id, text } of fresh) if (!freshIds.get(text)?.push(id)) freshIds.set(text, [id]);
  return new Map(
    [...oldIds].flatMap(([text, ids]) => {
      const others = freshIds.get(text);
      return others?.length === ids.length ? ids.map((id, place) => [id, others[place] ?? id] as const) : [];
    }),
  );
}

/** Another reading of the same file, with all of a person's corrections; null if any has no place in it. */
export function carryOver({ game, unedited }: Version, fresh: Game): Game | null {
  const freshIdOf = matchLines(unedited.utterances, fresh.utterances);
  const lost = new Map(
    unedited.utterances.filter(({ id }) => !freshIdOf.has(id)).map((one) => [one.id, one]),
  );
  const moved = (version: Game): Game => ({
    ...version,
    utterances: version.utterances
      .filter(({ id }) => !lost.has(id))
      .map((one) => ({ ...one, id: freshIdOf.get(one.id) ?? one.id })),
  });
  const ours = moved(game);
  const lostAreUntouched = same(
    [...lost.values()],
    game.utterances.filter(({ id }) => lost.has(id)),
  );
  const playersFit = same(game.players, unedited.players) || same(namesOf(unedited), namesOf(fresh));
  const idsAreUnique = new Set(ours.utterances.map(({ id }) => id)).size === ours.utterances.length;
  const fits = freshIdOf.size > 0 && lostAreUntouched && playersFit && idsAreUnique;
  if (!fits) return null;
  const merged = mergeGames(moved(unedited), ours, fresh);
  // With other speakers, a move's target may be gone from the table, or be the one who now says it.
  const players = same(game.players, unedited.players) ? fresh.players : merged.players;
  const carried = { ...merged, players };
  return withSoundMoves(carried) === carried ? carried : null;
}
