import { originKey } from '../dataset/layout';
import type { Game, Utterance } from '../game/game';
import { perStrategy, type PerStrategy } from '../game/strategy';
import { nominalAlpha } from '../metrics/krippendorff';

export interface Agreement {
  /** Utterances that two or more people labelled. */
  compared: number;
  /** How many of those are worded differently in the labellings: edited, or numbered out of step. */
  reworded: number;
  alpha: PerStrategy<number | null>;
}

const lineKey = ({ id, text }: Utterance): string => `${id} ${text}`;

/**
 * The games that are there in two or more labellings. Two are the same game if they have the same place in the
 * dataset or, where either has none, if over half of the shorter one's lines are in the other under the same id.
 */
export function labellingsOfSameGame(games: readonly Game[]): Game[][] {
  const labelled = games.filter(({ utterances }) => utterances.some(({ labels }) => labels));
  const byOrigin = new Map<string, Game[]>();
  for (const game of labelled) {
    const key = game.origin && originKey(game.origin);
    if (key && !byOrigin.get(key)?.push(game)) byOrigin.set(key, [game]);
  }
  const groups = [...byOrigin.values()];
  const loose = labelled.filter(({ origin }) => !origin);
  const groupsByLine = new Map<string, Game[][]>();
  const index = (group: Game[]): void => {
    for (const key of group[0]?.utterances.map(lineKey) ?? []) {
      if (!groupsByLine.get(key)?.push(group)) groupsByLine.set(key, [group]);
    }
  };
  if (loose.length) groups.forEach(index);
  for (const game of loose) {
    const shared = new Map<Game[], number>();
    for (const group of game.utterances.flatMap((line) => groupsByLine.get(lineKey(line)) ?? [])) {
      shared.set(group, (shared.get(group) ?? 0) + 1);
    }
    const [closest, lines = 0] = [...shared].sort((one, other) => other[1] - one[1])[0] ?? [];
    if (closest?.[0] && 2 * lines > Math.min(game.utterances.length, closest[0].utterances.length)) {
      closest.push(game);
    } else {
      const group = [game];
      groups.push(group);
      index(group);
    }
  }
  return groups.filter((group) => group.length > 1);
}

function unitsOf(labellings: readonly Game[]): Utterance[][] {
  const byId = new Map<string, Utterance[]>();
  for (const utterance of labellings.flatMap(({ utterances }) => utterances)) {
    if (utterance.labels && !byId.get(utterance.id)?.push(utterance)) byId.set(utterance.id, [utterance]);
  }
  return [...byId.values()].filter((unit) => unit.length > 1);
}

/** Over the utterances of all `games`, each given as its labellings. An unlabelled utterance is a missing value. */
export function agreementOf(games: readonly (readonly Game[])[]): Agreement {
  const units = games.flatMap(unitsOf);
  return {
    compared: units.length,
    reworded: units.filter((unit) => unit.some(({ text }) => text !== unit[0]?.text)).length,
    alpha: perStrategy((strategy) =>
      nominalAlpha(units.map((unit) => unit.map(({ labels }) => labels?.includes(strategy)))),
    ),
  };
}
