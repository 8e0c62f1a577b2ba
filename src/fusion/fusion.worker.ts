import { expose } from 'comlink';
import { perUse, type Example, type Use } from './examples';
import { trainHead, type TextFacts, type TrainedHead } from './train-head';

const games = perUse(() => new Map<number, Example[]>());

const api = {
  /** A game may come in several calls, so that no one message holds up the page. */
  add(use: Use, game: number, examples: Example[]): void {
    games[use].set(game, [...(games[use].get(game) ?? []), ...examples]);
  },

  train: (text: TextFacts, onProgress: (fraction: number) => void): TrainedHead =>
    trainHead(
      perUse((use) => [...games[use].values()]),
      text,
      onProgress,
    ),
};

export type FusionWorker = typeof api;
expose(api);
