import type { Split } from '../../dataset/layout';
import { USES, type PerUse, type Use } from '../../fusion/examples';
import type { Game } from '../../game/game';
import { countLabels } from '../../game/own-labels';
import { counted } from '../../game/wording';
import type { Transfer } from '../../runtime/download';
import type { OpenGame } from '../../session';
import { splitOf } from '../dataset';
import { overlaps, type Footage } from './footage';

export interface PlannedGame {
  use: Use;
  open: OpenGame;
  /** Null if there turns out to be none. */
  fetchVideo: (transfer: Transfer) => Promise<File | null>;
}

export interface Plan {
  name: string;
  games: PlannedGame[];
}

export const USE_NAMES: PerUse<string> = { train: 'Training', validation: 'Validation', test: 'Test' };

export const CLIP_SPLITS = ['Youtube/train', 'Youtube/val', 'Youtube/test'] as const satisfies Split[];
export type ClipSplit = (typeof CLIP_SPLITS)[number];

/** `unseen` trains on part of the validation split, where the text model errs as it does on new games. */
export type Recipe = 'unseen' | 'paper';

export interface Clip {
  use: Use;
  split: ClipSplit;
  game: Game;
}

/** At most `limit` games for each use. */
export function chooseClips(splits: Record<ClipSplit, Game[]>, recipe: Recipe, limit: number): Clip[] {
  const from = (split: ClipSplit) => splits[split].map((game) => ({ split, game }));
  const validation = from('Youtube/val');
  const cut = Math.floor(validation.length * 0.7);
  const pools = {
    train: recipe === 'paper' ? from('Youtube/train') : validation.slice(0, cut),
    validation: recipe === 'paper' ? validation : validation.slice(cut),
    test: from('Youtube/test'),
  };
  return USES.flatMap((use) => pools[use].slice(0, limit).map((clip) => ({ ...clip, use })));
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

export function withSplits(
  games: readonly Pick<PlannedGame, 'use' | 'open'>[],
): Promise<{ use: Use; split: Split | null }[]> {
  return Promise.all(games.map(async ({ use, open }) => ({ use, split: await splitOf(open) })));
}

export function acceptedLeftOut(games: readonly Game[]): string[] {
  const accepted = games.reduce((sum, game) => sum + countLabels(game).accepted, 0);
  if (accepted === 0) return [];
  return [
    `Left out: ${counted(accepted, 'utterance')} whose prediction was accepted. If only the model’s mistakes were labelled, the rest make it seem worse than it is.`,
  ];
}

/** Why training cannot start; null if it can. */
export function faultInUses(games: readonly { use: Use; title: string; footage?: Footage }[]): string | null {
  const lacking = USES.filter((use) => !games.some((game) => game.use === use));
  if (lacking.length > 0) {
    const names = lacking.map((use) => USE_NAMES[use].toLowerCase());
    return `At least one game is needed for ${new Intl.ListFormat('en-GB').format(names)}.`;
  }
  for (const { use, title, footage } of games) {
    const twin = games.find(
      (other) => other.use !== use && footage && other.footage && overlaps(footage, other.footage),
    );
    if (twin)
      return `“${title}” and “${twin.title}” are the same game, or show the same footage. Give them one use, or leave one out.`;
  }
  return null;
}
