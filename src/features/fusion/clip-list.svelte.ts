import { SvelteMap } from 'svelte/reactivity';
import type { Dataset, DatasetSource } from '../../dataset/dataset';
import { readSplits } from '../../dataset/dataset-client';
import { chooseGames, splitsOf, type ChosenGame, type Recipe } from '../../dataset/fusion-games';
import { DatasetError, splitPath, type Source, type Split } from '../../dataset/layout';
import type { Game } from '../../game/game';
import type { Job, Lane, Scheduler } from '../../session';
import type { DatasetAccess } from '../dataset';

const SIZES_AT_ONCE = 6;

interface Listed {
  from: DatasetSource;
  files: Dataset;
  source: Source;
  splits: Partial<Record<Split, Game[]>>;
  /** Of the source's published features, given as `sizes` are. */
  featureBytes: number | null;
}

/** One source's games in the dataset, and the sizes of their clips. Nothing is fetched before the user asks. */
export class ClipList {
  recipe = $state<Recipe>('unseen');
  limit = $state<number | null>(null);
  #listed = $state.raw<Listed | null>(null);
  /** In bytes; null where there is no clip, and 0 where the server does not say. */
  readonly sizes = new SvelteMap<Game, number | null>();
  readonly lane: Lane;

  constructor(scheduler: Scheduler) {
    this.lane = scheduler.lane({ background: true });
  }

  list(dataset: DatasetAccess, source: Source): Promise<void> {
    const work = async ({ signal }: Job): Promise<void> => {
      const [{ source: from, place }, files] = [dataset, await dataset.connect()];
      const splits: Listed['splits'] = {};
      for await (const { split, games } of readSplits(from, signal, splitsOf(source))) {
        if (!games) throw new DatasetError(`There is no ${splitPath(split)} in ${place}.`);
        splits[split] = games;
      }
      // A fault that matters comes up again, with its message, when the features are fetched.
      const featureBytes = await files.publishedFeaturesSize(source, signal).catch(() => 0);
      this.sizes.clear();
      this.#listed = { from, files, source, splits, featureBytes };
    };
    this.lane.cancel();
    return this.lane.run({ label: 'Listing the games…', work });
  }

  listedFor(dataset: DatasetAccess, source: Source): Listed | null {
    return this.#listed?.from === dataset.source && this.#listed.source === source ? this.#listed : null;
  }

  choose({ splits, source }: Listed): ChosenGame[] {
    return chooseGames(splits, this.recipe, Math.max(1, this.limit ?? Infinity), source);
  }

  /** Returns the way to stop, so that an effect can return it. */
  measure(files: Dataset, games: readonly Game[]): () => void {
    const waiting = games.filter((game) => !this.sizes.has(game));
    const takeTurns = async ({ signal }: Job): Promise<void> => {
      for (let game = waiting.shift(); game && !signal.aborted; game = waiting.shift()) {
        // A fault that matters comes up again, with its message, when the clip is fetched.
        const size = await files.videoSize(game, signal).catch(() => 0);
        if (!signal.aborted) this.sizes.set(game, size);
      }
    };
    const work = (job: Job): Promise<unknown> =>
      Promise.all(Array.from({ length: SIZES_AT_ONCE }, () => takeTurns(job)));
    return this.lane.runWhileWanted({ label: 'Finding the size…', work });
  }
}
