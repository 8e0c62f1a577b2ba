import { SvelteMap } from 'svelte/reactivity';
import { Dataset, type DatasetSource } from '../../dataset/dataset';
import { DatasetError, splitPath, type Split } from '../../dataset/layout';
import { messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import { readSplits } from '../../workers/dataset-client';
import { CLIP_SPLITS, type ClipSplit, type Recipe } from './plan';

const SIZES_AT_ONCE = 6;

async function readClipSplits(
  source: DatasetSource,
  signal: AbortSignal,
): Promise<Record<ClipSplit, Game[]>> {
  const found: Partial<Record<Split, Game[]>> = {};
  for await (const { split, games } of readSplits(source, signal)) {
    if (!games) throw new DatasetError(`There is no ${splitPath(split)} in ${new Dataset(source).place}.`);
    found[split] = games;
    if (CLIP_SPLITS.every((wanted) => found[wanted])) break;
  }
  return found as Record<ClipSplit, Game[]>;
}

/** The dataset's YouTube games and the sizes of their clips. Nothing is fetched before the user asks. */
class ClipList {
  recipe = $state<Recipe>('unseen');
  limit = $state<number | null>(null);
  listed = $state.raw<{ source: DatasetSource; dataset: Dataset; splits: Record<ClipSplit, Game[]> } | null>(
    null,
  );
  listing = $state(false);
  error = $state<string | null>(null);
  /** In bytes; null where there is no clip, or the server does not say. */
  readonly sizes = new SvelteMap<Game, number | null>();
  #abort = new AbortController();

  async list(source: DatasetSource): Promise<void> {
    this.#abort.abort();
    const { signal } = (this.#abort = new AbortController());
    const dataset = new Dataset(source);
    [this.listed, this.error, this.listing] = [null, null, true];
    this.sizes.clear();
    try {
      const splits = await readClipSplits(source, signal);
      this.listed = { source, dataset, splits };
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
    } finally {
      if (!signal.aborted) this.listing = false;
    }
  }

  async measure(dataset: Dataset, games: readonly Game[], signal: AbortSignal): Promise<void> {
    const waiting = games.filter((game) => !this.sizes.has(game));
    const takeTurns = async (): Promise<void> => {
      for (let game = waiting.shift(); game && !signal.aborted; game = waiting.shift()) {
        // A fault that matters comes up again, with its message, when the clip is fetched.
        const size = await dataset.videoSize(game, signal).catch(() => null);
        if (!signal.aborted) this.sizes.set(game, size);
      }
    };
    await Promise.all(Array.from({ length: SIZES_AT_ONCE }, takeTurns));
  }
}

export const clipList = new ClipList();
