import type { Game } from '../../game/game';
import { STRATEGIES, type Strategy } from '../../game/strategy';
import { changeUtterance } from './lookup';

type Labels = readonly Strategy[] | null;

export function inPaperOrder(labels: readonly Strategy[]): Strategy[] {
  return STRATEGIES.filter((strategy) => labels.includes(strategy));
}

/** Labels that stay the same also stay whose they were. */
function relabel(game: Game, id: string, change: (old: Labels) => Labels, accepted?: true): Game {
  return changeUtterance(game, id, (old) => {
    const [was, labels] = [old.labels, change(old.labels)].map((some) => some && inPaperOrder(some));
    return JSON.stringify(labels) === JSON.stringify(was) ? {} : { labels, accepted };
  });
}

/** Empty is No Strategy; null takes the person's labels away. */
export function setLabels(game: Game, id: string, labels: Labels): Game {
  return relabel(game, id, () => labels);
}

export function acceptLabels(game: Game, id: string, predicted: readonly Strategy[]): Game {
  return relabel(game, id, () => predicted, true);
}

/** An unlabelled utterance starts from nothing, never from the prediction. */
export function toggleLabel(game: Game, id: string, strategy: Strategy): Game {
  return relabel(game, id, (labels) =>
    labels?.includes(strategy) ? labels.filter((label) => label !== strategy) : [...(labels ?? []), strategy],
  );
}

export function toggleNoStrategy(game: Game, id: string): Game {
  return relabel(game, id, (labels) => (labels?.length === 0 ? null : []));
}

/** Every accepted prediction gives way to what people had given that line in `original`, or to no labels. */
export function restoreLabels(game: Game, original: Game): Game {
  if (!game.utterances.some(({ accepted }) => accepted)) return game;
  const given = new Map(
    original.utterances.map(({ id, labels, accepted }) => [id, accepted ? null : labels]),
  );
  const utterances = game.utterances.map((one) =>
    one.accepted ? { ...one, labels: given.get(one.id) ?? null, accepted: undefined } : one,
  );
  return { ...game, utterances };
}
