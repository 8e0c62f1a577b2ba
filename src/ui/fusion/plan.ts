import type { Transfer } from '../../dataset/files';
import type { Split } from '../../dataset/layout';
import type { Game } from '../../game/game';
import { perUse, USES, type PerUse, type Use } from '../../strategy/fusion/examples';
import type { OpenGame } from '../state/open-game.svelte';

export interface PlannedGame {
  use: Use;
  open: OpenGame;
  /** Null if there turns out to be none. */
  video: (transfer: Transfer) => Promise<File | null>;
}

export interface Plan {
  name: string;
  games: PlannedGame[];
  /** What a reader of the scores should know, given the splits that the text model was trained on. */
  notesFor: (trainingData: readonly string[]) => string[];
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

export function seenByTextModel(clips: readonly Clip[], trainingData: readonly string[]): string[] {
  const effects = perUse((use) =>
    use === 'test'
      ? 'All four scores are higher than they would be on new games.'
      : 'It errs less on them than on new games, which leaves video less to correct.',
  );
  return USES.flatMap((use) => {
    const seen = clips.filter((clip) => clip.use === use && trainingData.includes(clip.split)).length;
    const games = `${seen} of the head’s ${USE_NAMES[use].toLowerCase()} games`;
    return seen > 0 ? [`The text model was itself trained on ${games}. ${effects[use]}`] : [];
  });
}

/** The same for two labellings of one game. */
export function footageOf({ game, video }: Pick<OpenGame, 'game' | 'video'>): string {
  const [first, last] = [game.utterances[0], game.utterances.at(-1)];
  return JSON.stringify([video?.name, video?.size, game.videoOffsets?.[0] ?? 0, first?.start, last?.start]);
}

/** Why training cannot start; null if it can. */
export function faultInUses(games: readonly { use: Use; title: string; footage?: string }[]): string | null {
  const lacking = USES.filter((use) => !games.some((game) => game.use === use));
  if (lacking.length > 0) {
    const names = lacking.map((use) => USE_NAMES[use].toLowerCase());
    return `At least one game is needed for ${new Intl.ListFormat('en-GB').format(names)}.`;
  }
  for (const game of games) {
    const twin =
      game.footage && games.find(({ footage, use }) => footage === game.footage && use !== game.use);
    if (twin)
      return `“${game.title}” and “${twin.title}” show the same footage. Give them one use, or leave one out.`;
  }
  return null;
}
