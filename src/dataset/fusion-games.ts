// Which of the dataset's games a fusion head learns from, and is scored on.
import { USE_NAMES, USES, type Use } from '../fusion/examples';
import type { Game } from '../game/game';
import type { Source, Split } from './layout';

/** `unseen` trains on part of the validation split, where the text model errs as it does on new games. */
export const RECIPES = ['unseen', 'paper'] as const;
export type Recipe = (typeof RECIPES)[number];

export interface ChosenGame {
  use: Use;
  split: Split;
  game: Game;
}

export function splitsOf(source: Source): [train: Split, validation: Split, test: Split] {
  return [`${source}/train`, `${source}/val`, `${source}/test`];
}

/** At most `limit` games for each use. */
export function chooseGames(
  splits: Partial<Record<Split, Game[]>>,
  recipe: Recipe,
  limit = Infinity,
  source: Source = 'Youtube',
): ChosenGame[] {
  const [train = [], validation = [], test = []] = splitsOf(source).map((split) =>
    (splits[split] ?? []).map((game) => ({ split, game })),
  );
  const cut = Math.floor(validation.length * 0.7);
  const pools =
    recipe === 'paper'
      ? { train, validation, test }
      : { train: validation.slice(0, cut), validation: validation.slice(cut), test };
  return USES.flatMap((use) => pools[use].slice(0, limit).map((chosen) => ({ ...chosen, use })));
}

/** What a reader of the scores should know. `split` is null for a game that is not from the dataset. */
export function seenByTextModel(
  games: readonly { use: Use; split: Split | null }[],
  trainingData: readonly string[],
): string[] {
  return USES.flatMap((use) => {
    const seen = games.filter((game) => game.use === use && game.split && trainingData.includes(game.split));
    if (seen.length === 0) return [];
    const effect =
      use === 'test'
        ? 'All the scores are higher than they would be on new games.'
        : 'It errs less on them than on new games, which leaves video less to correct.';
    return `The text model was itself trained on ${seen.length} of the head’s ${USE_NAMES[use].toLowerCase()} games. ${effect}`;
  });
}
