import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { LensError, messageOf } from '../../game/errors';
import { loadView, saveView } from '../../storage/saved-view';
import type { SavedWork } from '../../storage/saved-work';
import { download } from '../download';
import { SAMPLE_VIDEO, sampleVideo } from '../shell/sample';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { Keeper } from './keeper.svelte';
import { cameByLink, restore } from './restore';

export type SaveState = 'saved' | 'saving' | 'failed';

/** Saves the open games as they change, and brings them back at the next visit. */
export class Keeping {
  /** True once the last visit's games are back. */
  restored = $state(false);
  readonly #lens: Lens;
  readonly #keeper: Keeper;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.#keeper = new Keeper(lens, (key, title) => this.#offerCorrected(key, title));
    const view = loadView();
    const byLink = cameByLink();
    if (view) lens.results.choices = view;
    void this.#keeper
      .inTurn(() => restore(lens, this.#keeper, byLink ? null : (view?.shown ?? null)))
      .finally(() => (this.restored = true));

    $effect(() => {
      const { games, current } = lens.library;
      const present = current ? [...games, current] : games;
      for (const open of present) void [open.game, open.video];
      untrack(() => this.#keeper.observe(present));
    });
    $effect(() => {
      const { current } = lens.library;
      const shown = (current && this.#keeper.games.get(current)?.details.key) ?? null;
      // A link that opened nothing must not make the next visit forget its game.
      if (shown !== null || (this.restored && !byLink)) saveView({ shown, ...lens.results.choices });
    });
    $effect(() => this.#reportFailure(this.#failure, this.#atRisk));
    $effect(() => {
      const open = this.#awaiting;
      untrack(() => this.#askForVideo(open));
    });
    $effect(() =>
      on(window, 'beforeunload', (event) => {
        if (this.#atRisk || [...this.#keeper.games.values()].some(({ exposed }) => exposed))
          event.preventDefault();
      }),
    );
  }

  readonly #failed = $derived.by(() =>
    [...this.#keeper.games.values()].filter(({ problem, saved }) => problem !== null && !saved),
  );
  readonly #failure = $derived(this.#failed[0]?.problem ?? null);
  readonly #atRisk = $derived(this.#failed.some(({ details }) => details.corrected));
  readonly #awaiting = $derived.by(() => {
    const { current } = this.#lens.library;
    return current && this.awaitedVideo(current) !== null ? current : null;
  });

  /** How many games are yet to be written. */
  readonly pending = $derived.by(() => [...this.#keeper.games.values()].filter(({ saved }) => !saved).length);

  get work(): SavedWork {
    return this.#keeper.work;
  }

  stateOf(open: OpenGame): SaveState {
    const kept = this.#keeper.games.get(open);
    if (kept?.saved) return 'saved';
    return kept?.problem ? 'failed' : 'saving';
  }

  /** The name of the video that a restored game had. Videos are not stored, so it must be dropped again. */
  awaitedVideo(open: OpenGame): string | null {
    return open.video ? null : (this.#keeper.games.get(open)?.details.videoName ?? null);
  }

  /** The stored game with this key, if it is open in this tab. */
  openGameOf(key: string): OpenGame | undefined {
    const kept = this.#keeper.byKey(key);
    return kept?.details.open ? kept.open : undefined;
  }

  /** Shows a stored game. */
  reopen(key: string): Promise<void> {
    const { library } = this.#lens;
    return this.#keeper.inTurn(async () => {
      let open = this.#keeper.byKey(key)?.open;
      if (!open) {
        const stored = await this.work.load(key);
        if (!stored) throw new LensError('That game is no longer stored.');
        if ('problem' in stored)
          throw new LensError(`"${stored.title}" cannot be opened: ${stored.problem}.`);
        open = this.#keeper.reviveStored(stored);
      }
      if (library.games.includes(open)) library.current = open;
      else library.add([open]);
      this.#lens.view = 'game';
    });
  }

  delete(keys: readonly string[]): Promise<void> {
    return this.#keeper.delete(keys);
  }

  /** Tries the failed saves again, as after room has been made. */
  retry(): void {
    this.#keeper.retry();
  }

  #offerCorrected(key: string, title: string): void {
    const { library, notices } = this.#lens;
    const show = async (): Promise<void> => {
      const { video } = library;
      await this.reopen(key);
      if (library.current) library.current.video ??= video;
      notices.dismiss('keeping-twin');
    };
    const text = `You have corrected "${title}" before. That version is kept beside the one just opened.`;
    const action = { label: 'Show the corrected one', run: () => this.#attempt(show()) };
    notices.show({ key: 'keeping-twin', level: 'info', text, action });
  }

  #askForVideo(open: OpenGame | null): void {
    const { notices } = this.#lens;
    const name = open && this.awaitedVideo(open);
    notices.dismiss('keeping-video');
    if (!open || name === null) return;
    const ask = (): void => {
      const orFetch = open.game.origin ? ', or fetch it from the dataset,' : '';
      const text = `Your work is back. Drop in ${name} again${orFetch} to watch its video.`;
      if (this.#awaiting === open) notices.show({ key: 'keeping-video', level: 'info', text });
    };
    // The sample's video came from the site, so the user has no file to drop.
    if (open.game.staged && name === SAMPLE_VIDEO) sampleVideo().then((video) => (open.video ??= video), ask);
    else ask();
  }

  #reportFailure(cause: string | null, atRisk: boolean): void {
    const { notices } = this.#lens;
    if (cause === null) return notices.dismiss('keeping');
    notices.show({
      key: 'keeping',
      level: atRisk ? 'error' : 'warning',
      text: `Your work is not saved: ${cause}. Save it as a file before you close this tab.`,
      action: { label: 'Save as a file', run: () => this.#attempt(this.#downloadUnsaved()) },
    });
  }

  async #downloadUnsaved(): Promise<void> {
    const failed = this.#failed.filter(({ details }) => details.corrected || !this.#atRisk);
    const analysis = await this.#lens.results.analysis(failed.map(({ open }) => open));
    const { writeAnalysis } = await import('../../formats/analysis-file');
    const content = new Blob([writeAnalysis(analysis)], { type: 'application/json' });
    download(analysis.games[0]?.title ?? 'games', 'lens.json', content);
  }

  #attempt(job: Promise<void>): void {
    job.catch((error: unknown) => {
      this.#lens.notices.show({ key: 'keeping-action', level: 'error', text: messageOf(error) });
    });
  }
}
