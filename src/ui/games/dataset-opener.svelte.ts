import { originKey, SPLITS, type Split } from '../../dataset/layout';
import { isAbort, messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import { readSplits } from '../../workers/dataset-client';
import type { Library } from '../state/library.svelte';
import { OpenGame } from '../state/open-game.svelte';
import { datasetChoice } from './dataset-choice.svelte';
import { rememberSplit, SPLIT_NAMES } from './splits';
import { counted } from './wording';

/** Opens the public dataset's games in the library. It goes on while another view is shown. */
export class DatasetOpener {
  /** From 0 to 1 while it is reading. */
  progress = $state<number | null>(null);
  outcome = $state.raw<{ failed: boolean; text: string } | null>(null);
  #stopper: AbortController | undefined;
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
  }

  async open(): Promise<void> {
    if (this.progress !== null) return;
    const { source, place } = datasetChoice;
    const absent: string[] = [];
    let total = 0;
    this.#stopper = new AbortController();
    this.progress = 0;
    this.outcome = null;
    try {
      for await (const { split, games } of readSplits(source, this.#stopper.signal)) {
        this.progress += 1 / SPLITS.length;
        if (!games) absent.push(SPLIT_NAMES[split]);
        total += games?.length ?? 0;
        this.#add(games ?? [], split);
      }
      const lacking = absent.length ? ` This copy has no ${absent.join(' or ')} split.` : '';
      const text = total
        ? `${counted(total, 'game')} from ${place}.${lacking}`
        : `None of the dataset's splits is in ${place}. It should hold Youtube/split/train.json and the like.`;
      this.outcome = { failed: !total, text };
    } catch (error) {
      if (!isAbort(error)) this.outcome = { failed: true, text: messageOf(error) };
    } finally {
      this.progress = null;
    }
  }

  cancel(): void {
    this.#stopper?.abort();
  }

  #add(games: readonly Game[], split: Split): void {
    const keyOf = ({ origin, title }: Game): string => (origin ? originKey(origin) : title);
    // A copy that came from a user's file is another labelling, and does not stand for the dataset's own.
    const own = this.#library.games.filter(({ fileName }) => fileName === null);
    const present = own.map(({ game }) => keyOf(game));
    const byTitle = new Intl.Collator('en', { numeric: true });
    const opened = games
      .toSorted((one, other) => byTitle.compare(one.title, other.title))
      .map((game) => own[present.indexOf(keyOf(game))] ?? new OpenGame(game));
    for (const open of opened) rememberSplit(open, split);
    this.#library.add(
      opened.filter((open) => !own.includes(open)),
      { show: false },
    );
  }
}
