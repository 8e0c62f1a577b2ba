import { getAbortSignal, untrack } from 'svelte';
import { personCounts, summariseModel, type ModelSummary } from '../../analysis/game-summary';
import type { Grouping, SpeakerCounts } from '../../analysis/label-counts';
import { groupByGame, markOf } from '../../analysis/same-game';
import { endsWholeRun } from '../../analysis/whole-run';
import type { Split } from '../../dataset/layout';
import { LensError, messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import { countLabels, ownLabels } from '../../game/own-labels';
import type { Strategy } from '../../game/strategy';
import { counted } from '../../game/wording';
import { inSlices, type Job, type Lane, type Needs, type OpenGame, type Playable } from '../../session';
import { hasFeatures } from '../../video/features';
import { sameContent, SPLIT_NAMES, splitOf } from '../dataset';
import { hasLearntFrom, type FusionState } from '../fusion';
import type { TextStage } from '../text';
import type { VideoStage } from '../video';

export type GameSetNeeds = Needs<'library' | 'results' | 'scheduler'> & {
  text: TextStage;
  video: VideoStage;
  fusion: FusionState;
};

interface Reading extends ModelSummary {
  /** In a video mode: how many scored utterances have no video, so that text stood in. */
  textOnly: number;
  /** In a video mode: the head learnt from this game. */
  seenByHead: boolean;
}

export interface Entry {
  open: OpenGame;
  game: Game;
  split: Split | null;
  /** A dataset game that a person has changed here. */
  corrected: boolean;
  /** Of a person's own labels. */
  counts: SpeakerCounts;
  /** How many utterances have an accepted prediction for their labels. */
  accepted: number;
  /** Null until the model has read the whole game. */
  model: Reading | null;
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
  /** Where the model works through the set. */
  readonly reading: Lane;
  #counted = $state.raw<Entry[]>([]);
  #unticked = $state.raw<OpenGame[]>([]);
  /** The games that the last run could not read, each with the recording that it had then. */
  #unreadable: { open: OpenGame; recording: Playable | null }[] = [];
  #cache = new WeakMap<OpenGame, { entry: Entry; settings: string }>();

  constructor(private readonly needs: GameSetNeeds) {
    this.reading = needs.scheduler.lane({ background: true });
  }

  readonly entries = $derived.by(() =>
    this.#counted.filter(({ open }) => this.needs.library.games.includes(open)),
  );

  readonly listed = $derived.by(() => {
    const words = this.search.toLowerCase().split(/\s+/);
    return this.entries.filter(({ game, open, split }) => {
      const about = [
        game.title,
        open.fileName,
        split && SPLIT_NAMES[split],
        ...game.players.map(({ name }) => name),
        ...Object.values(game.columns ?? {}),
      ]
        .join(' ')
        .toLowerCase();
      return [split ?? 'other', 'all'].includes(this.only) && words.every((word) => about.includes(word));
    });
  });

  /** The games that are both listed and ticked. */
  readonly members = $derived(this.listed.filter(({ open }) => this.isTicked(open)));
  readonly unread = $derived(this.members.filter(({ model }) => !model));

  /** How many games are in the set more than once. */
  readonly repeated = $derived(
    groupByGame(this.members, ({ game }) => game).filter(({ length }) => length > 1).length,
  );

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

  seenByTextModel({ split }: Entry): boolean {
    return split !== null && Boolean(this.needs.text.model.manifest?.trainingData.includes(split));
  }

  isTrainingData(entry: Entry): boolean {
    return this.seenByTextModel(entry) || Boolean(entry.model?.seenByHead);
  }

  close(entries: readonly Entry[]): void {
    this.tick(entries, true);
    for (const { open } of entries) this.needs.library.close(open);
    this.#counted = this.entries;
    if (!this.listed.length) [this.search, this.only] = ['', 'all'];
  }

  /** An effect for the view. It counts again after an edit, a new threshold or more of the model's work. */
  keepCounting(): void {
    const { fusion, library, results, text, video } = this.needs;
    // Not on the model's outputs, which change many times a game.
    void [library.games.map(({ game }) => game), text.stage.lane.busy, this.reading.progress];
    const withVideo = results.mode.includes('video') && [
      video.stage.lane.busy,
      fusion.published.stage.lane.busy,
      fusion.active?.key,
      library.games.map(({ recording }) => recording?.id),
    ];
    const settings = JSON.stringify([
      results.mode,
      results.thresholds,
      text.model.manifest?.files,
      withVideo,
    ]);
    const signal = getAbortSignal();
    untrack(() => void this.#count(settings, signal));
  }

  /** An effect for the view. The message about unreadable games goes once each is mended or out of the set. */
  forgetMended(): void {
    const { unread, reading } = this;
    if (reading.ending?.status !== 'error') return;
    const isAsItWas = ({ open }: Entry): boolean =>
      this.#unreadable.some((was) => was.open === open && was.recording === open.recording);
    if (!(this.#unreadable.length ? unread.some(isAsItWas) : unread.length)) untrack(() => reading.forget());
  }

  runModel(): Promise<void> {
    const { library, results } = this.needs;
    const waiting = this.unread.map(({ open }) => open);
    const work = async (job: Job): Promise<void> => {
      this.#unreadable = [];
      const faults: { open: OpenGame; recording: Playable | null; reason: string }[] = [];
      for (const [done, open] of waiting.entries()) {
        job.report(`${done} of ${waiting.length}`, done / waiting.length);
        if (!library.games.includes(open)) continue;
        await results.complete(open, job).catch((error: unknown) => {
          if (endsWholeRun(error)) throw error;
          faults.push({ open, recording: open.recording, reason: messageOf(error) });
        });
      }
      if (faults.length === 0) return;
      this.#unreadable = faults;
      const reasons = faults.map(({ open, reason }) => `“${open.game.title}”: ${reason}`).join(' ');
      throw new LensError(
        `The model could not read ${faults.length} of ${counted(waiting.length, 'game')}. ${reasons}`,
      );
    };
    return this.reading.run({ label: 'Starting', work });
  }

  async #count(settings: string, signal: AbortSignal): Promise<void> {
    const { games } = this.needs.library;
    const entries: Entry[] = [];
    const countNext = async (): Promise<boolean> => {
      const open = games[entries.length];
      if (open) entries.push(this.#entryOf(open, await splitOf(open), settings));
      return entries.length < games.length;
    };
    await inSlices(countNext, { signal });
    if (!signal.aborted) this.#counted = entries;
  }

  /** In a video mode the frames must be through too, or text's answers would pass for the head's. */
  #isRead(open: OpenGame): boolean {
    const { text, fusion, results } = this.needs;
    const outputs = text.outputsOf(open);
    if (outputs.includes(undefined)) return false;
    if (results.mode === 'base' || results.mode === 'context') return true;
    const fused = fusion.fuse(open, results.mode);
    return (
      fusion.hasLooked(open) &&
      fusion.featuresOf(open).every((seen, index) => !hasFeatures(seen) || fused[index])
    );
  }

  #entryOf(open: OpenGame, split: Split | null, settings: string): Entry {
    const { game } = open;
    const cached = this.#cache.get(open);
    const old = cached?.entry.game === game && cached.entry.split === split ? cached.entry : null;
    if (old?.model && cached?.settings === settings) return old;
    const isRead = this.#isRead(open);
    if (old && !old.model && !isRead) return old;
    // Worked out here, in a slice of time, so that the views can compare games at once.
    markOf(game);
    const facts = old ?? {
      open,
      game,
      split,
      corrected: split !== null && (open.received || !sameContent(game, open.unedited)),
      counts: personCounts(game),
      accepted: countLabels(game).accepted,
    };
    const entry = { ...facts, model: isRead ? this.#readingOf(open) : null };
    this.#cache.set(open, { entry, settings });
    return entry;
  }

  #readingOf(open: OpenGame): Reading {
    const { fusion, results } = this.needs;
    const predictions = results.predictionsOf(open).filter((one) => one !== undefined);
    const summary = summariseModel(open.game, predictions);
    const head = fusion.active?.head;
    if (!head || results.mode === 'base' || results.mode === 'context')
      return { ...summary, textOnly: 0, seenByHead: false };
    const fused = fusion.fuse(open, results.mode);
    const textOnly = open.game.utterances.filter((said, index) => ownLabels(said) && !fused[index]).length;
    return { ...summary, textOnly, seenByHead: hasLearntFrom(head, open) };
  }
}
