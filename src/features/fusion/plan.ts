import type { ChosenGame } from '../../dataset/fusion-games';
import type { Source, Split } from '../../dataset/layout';
import { USE_NAMES, USES, type Use } from '../../fusion/examples';
import type { Game } from '../../game/game';
import { countLabels } from '../../game/own-labels';
import { counted } from '../../game/wording';
import type { Transfer } from '../../runtime/download';
import { type Job, OpenGame } from '../../session';
import { rememberSplit, splitOf } from '../dataset';
import { overlaps, type Footage } from './footage';

export interface PlannedGame {
  use: Use;
  open: OpenGame;
  /** Null if there turns out to be none. */
  fetchVideo?: (transfer: Transfer, job: Job) => Promise<File | null>;
}

export interface Plan {
  name: string;
  games: PlannedGame[];
  /** The head learns from this source's published features, in place of videos. */
  published?: Source;
}

export function openForTraining({ use, split, game }: ChosenGame): PlannedGame {
  const open = new OpenGame(game);
  rememberSplit(open, split);
  return { use, open };
}

export function countsByUse(games: readonly { use: Use }[]): string {
  return USES.map((use) => `${USE_NAMES[use]}: ${games.filter((game) => game.use === use).length}`).join(
    ' · ',
  );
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
