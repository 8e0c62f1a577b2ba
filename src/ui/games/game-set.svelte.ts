import { untrack } from 'svelte';
import { personCounts, summariseModel, type ModelSummary } from '../../analysis/game-summary';
import type { Grouping, SpeakerCounts } from '../../analysis/label-counts';
import type { Split } from '../../dataset/layout';
import type { Game } from '../../game/game';
import type { Strategy } from '../../game/strategy';
import { readManifest } from '../../runtime/model-source';
import { textManifestSchema } from '../../strategy/text-manifest';
import { hasFeatures } from '../../video/features';
import { shippedSource } from '../shipped-models';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { DatasetOpener } from './dataset-opener.svelte';
import { SPLIT_NAMES, splitOf } from './splits';

const SLICE_MILLISECONDS = 12;

export interface Entry {
  open: OpenGame;
  game: Game;
  split: Split | null;
  /** Of a person's labels. */
  counts: SpeakerCounts;
  /** Null until the model has read the whole game. */
  model: ModelSummary | null;
}

/** The open games, which of them make up the set, and each one's counts. It outlives the view that shows it. */
export class GameSet {
  search = $state('');
  only = $state<Split | 'all' | 'other'>('all');
  grouping = $state<Grouping>('source');
  whose = $state<'person' | 'model' | null>(null);
  disagreementsAbout = $state<Strategy | null>(null);
  /** The disagreement that was last opened, so that the list is in the same place on coming back. */
  visited = $state.raw<{ key: string; index: number } | null>(null);
  /** While the model works through the set. */
  run = $state.raw<{ done: number; total: number } | null>(null);
  readonly opener: DatasetOpener;
  #counted = $state.raw<Entry[]>([]);
  #unticked = $state.raw<OpenGame[]>([]);
  #shippedTrainingData = $state.raw<string[]>([]);
  #cache = new WeakMap<OpenGame, { entry: Entry; settings: string }>();
  #stopped = false;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.opener = new DatasetOpener(lens.library);
    // The manifest alone, because the weights are not needed yet. Any fault in it is reported when they are.
    readManifest(shippedSource('strategy'), textManifestSchema).then(
      ({ trainingData }) => (this.#shippedTrainingData = trainingData),
      () => undefined,
    );
  }

  readonly entries = $derived.by(() =>
    this.#counted.filter(({ open }) => this.#lens.library.games.includes(open)),
  );

  readonly listed = $derived.by(() => {
    const words = this.search.toLowerCase().split(/\s+/);
    return this.entries.filter(({ game, open, split }) => {
      const about = [
        game.title,
        open.fileName,
        split && SPLIT_NAMES[split],
        ...game.players.map(({ name }) => name),
      ]
        .join(' ')
        .toLowerCase();
      return [split ?? 'other', 'all'].includes(this.only) && words.every((word) => about.includes(word));
    });
  });

  /** The games that are both listed and ticked. */
  readonly members = $derived(this.listed.filter(({ open }) => this.isTicked(open)));
  readonly unread = $derived(this.members.filter(({ model }) => !model));

  isTicked(open: OpenGame): boolean {
    return !this.#unticked.includes(open);
  }

  tick(entries: readonly Entry[], ticked: boolean): void {
    const changed = entries.map(({ open }) => open);
    this.#unticked = [
      ...this.#unticked.filter((open) => !changed.includes(open)),
      ...(ticked ? [] : changed),
    ];
  }

  isTrainingData({ split }: Entry): boolean {
    return (
      split !== null && (this.#lens.text.manifest?.trainingData ?? this.#shippedTrainingData).includes(split)
    );
  }

  close(entries: readonly Entry[]): void {
    this.tick(entries, true);
    for (const { open } of entries) this.#lens.library.close(open);
    this.#counted = this.entries;
    if (!this.listed.length) [this.search, this.only] = ['', 'all'];
  }

  /** An effect for the view. It counts again after an edit, a new threshold or more of the model's work. */
  keepCounting(): () => void {
    const { library, results, text, video } = this.#lens;
    // Not on the model's outputs, which change many times a game.
    void [library.games.map(({ game }) => game), text.status, this.run];
    const videoState = results.mode.includes('video') && video.status;
    const settings = JSON.stringify([results.mode, results.thresholds, text.manifest?.files, videoState]);
    const pass = new AbortController();
    untrack(() => void this.#count(settings, pass.signal));
    return () => {
      pass.abort();
      // A fusion head or a video can change in another view, without a change in `settings`.
      if (videoState !== false) this.#cache = new WeakMap();
    };
  }

  async runModel(): Promise<void> {
    const waiting = this.unread.map(({ open }) => open);
    this.#stopped = false;
    try {
      for (const [done, open] of waiting.entries()) {
        if (this.#stopped) break;
        this.run = { done, total: waiting.length };
        if (!this.#lens.library.games.includes(open)) continue;
        await this.#lens.text.complete(open);
        if (this.#lens.results.mode.includes('video')) await this.#lens.fusion.complete(open);
      }
    } catch {
      // The user has cancelled, or the stage has shown why it failed.
    } finally {
      this.run = null;
    }
  }

  /** After the game that is being read. */
  stopModel(): void {
    this.#stopped = true;
  }

  async #count(settings: string, signal: AbortSignal): Promise<void> {
    const entries: Entry[] = [];
    let sliceBegan = performance.now();
    for (const open of this.#lens.library.games) {
      const split = await splitOf(open);
      if (performance.now() - sliceBegan > SLICE_MILLISECONDS) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceBegan = performance.now();
      }
      if (signal.aborted) return;
      entries.push(this.#entryOf(open, split, settings));
    }
    this.#counted = entries;
  }

  /** In a video mode the frames must be through too, or text's answers would pass for the head's. */
  #isRead(open: OpenGame): boolean {
    const { text, video, fusion, results } = this.#lens;
    const outputs = text.outputsOf(open);
    if (outputs.includes(undefined)) return false;
    if (results.mode === 'base' || results.mode === 'context') return true;
    const fused = fusion.fuse(open, outputs, results.mode);
    return video.featuresOf(open).every((seen, index) => seen && (!hasFeatures(seen) || fused[index]));
  }

  #entryOf(open: OpenGame, split: Split | null, settings: string): Entry {
    const { game } = open;
    const cached = this.#cache.get(open);
    const old = cached?.entry.game === game && cached.entry.split === split ? cached.entry : null;
    if (old?.model && cached?.settings === settings) return old;
    const isRead = this.#isRead(open);
    if (old && !old.model && !isRead) return old;
    const model = isRead
      ? summariseModel(
          game,
          this.#lens.results.predictionsOf(open).filter((one) => one !== undefined),
        )
      : null;
    const entry = { open, game, split, counts: old?.counts ?? personCounts(game), model };
    this.#cache.set(open, { entry, settings });
    return entry;
  }
}

const sets = new WeakMap<Lens, GameSet>();

export function gameSetOf(lens: Lens): GameSet {
  // In a root of its own, because derived values stop updating when the component that made them goes.
  if (!sets.has(lens)) $effect.root(() => void sets.set(lens, new GameSet(lens)));
  return sets.get(lens) as GameSet;
}
