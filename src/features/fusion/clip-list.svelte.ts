import { SvelteMap } from 'svelte/reactivity';
import type { Dataset, DatasetSource } from '../../dataset/dataset';
import { readSplits } from '../../dataset/dataset-client';
import { DatasetError, splitPath, type Split } from '../../dataset/layout';
import type { Game } from '../../game/game';
import type { Job, Lane, Scheduler } from '../../session';
import type { DatasetAccess } from '../dataset';
import { CLIP_SPLITS, type ClipSplit, type Recipe } from './plan';

const SIZES_AT_ONCE = 6;

/** The dataset's YouTube games and the sizes of their clips. Nothing is fetched before the user asks. */
export class ClipList {
  recipe = $state<Recipe>('unseen');
  limit = $state<number | null>(null);
  listed = $state.raw<{ source: DatasetSource; files: Dataset; splits: Record<ClipSplit, Game[]> } | null>(
    null,
  );
  /** In bytes; null where there is no clip, and 0 where the server does not say. */
  readonly sizes = new SvelteMap<Game, number | null>();
  readonly lane: Lane;

  constructor(scheduler: Scheduler) {
    this.lane = scheduler.lane({ background: true });
  }

  list(dataset: DatasetAccess): Promise<void> {
    const work = async ({ signal }: Job): Promise<void> => {
      const [{ source, place }, files] = [dataset, await dataset.connect()];
      const found: Partial<Record<Split, Game[]>> = {};
      for await (const { split, games } of readSplits(source, signal)) {
        if (!games) throw new DatasetError(`There is no ${splitPath(split)} in ${place}.`);
        found[split] = games;
        if (CLIP_SPLITS.every((wanted) => found[wanted])) break;
      }
      this.sizes.clear();
      this.listed = { source, files, splits: found as Record<ClipSplit, Game[]> };
    };
    this.lane.cancel();
    return this.lane.run({ label: 'Listing the games…', work });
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
