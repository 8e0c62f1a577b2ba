import type { Game } from '../../game/game';
import { STRATEGIES, type Strategy } from '../../game/strategy';
import { changeUtterance } from './lookup';

export function inPaperOrder(labels: readonly Strategy[]): Strategy[] {
  return STRATEGIES.filter((strategy) => labels.includes(strategy));
}

/** Empty is No Strategy; null takes the person's labels away. */
export function setLabels(game: Game, id: string, labels: readonly Strategy[] | null): Game {
  return changeUtterance(game, id, () => ({ labels: labels && inPaperOrder(labels) }));
}

/** An unlabelled utterance starts from nothing, never from the prediction. */
export function toggleLabel(game: Game, id: string, strategy: Strategy): Game {
  return changeUtterance(game, id, ({ labels }) => ({
    labels: labels?.includes(strategy)
      ? labels.filter((label) => label !== strategy)
      : inPaperOrder([...(labels ?? []), strategy]),
  }));
}

export function toggleNoStrategy(game: Game, id: string): Game {
  return changeUtterance(game, id, ({ labels }) => ({ labels: labels?.length === 0 ? null : [] }));
}
