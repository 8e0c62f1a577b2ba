import { SvelteMap } from 'svelte/reactivity';
import { messageOf } from '../../game/errors';
import { SavedWork, type StoredGame } from '../../storage/saved-work';
import type { JournalPage } from '../../storage/work-journal';
import type { WorkDraft } from '../../storage/work-records';
import type { Lens } from '../state/lens.svelte';
import { OpenGame } from '../state/open-game.svelte';
import { KeptGame } from './kept-game.svelte';
import { fingerprintOf, replaceTwins } from './twins';

const ORDERS_PER_MILLISECOND = 1000;

export function causeOf(error: unknown): string {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return full ? "the browser's storage is full" : messageOf(error).replace(/\.$/, '');
}

/** Writes the library's games to storage, one at a time, and keeps in step with other tabs. */
export class Keeper {
  readonly work = new SavedWork();
  /** The open games, and closed ones until they are safe in storage. */
  readonly games = new SvelteMap<OpenGame, KeptGame>();
  readonly #everKept = new WeakMap<OpenGame, KeptGame>();
  readonly #otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel('werewolf-lens-work') : null;
  readonly #lens: Lens;
  readonly #onCorrectedTwin: (key: string, title: string) => void;
  #order = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #writing = false;

  constructor(lens: Lens, onCorrectedTwin: (key: string, title: string) => void) {
    this.#lens = lens;
    this.#onCorrectedTwin = onCorrectedTwin;
    this.#otherTabs?.addEventListener('message', ({ data }: MessageEvent<string>) => {
      // A failure here costs nothing: the next save finds the conflict.
      this.inTurn(() => this.#catchUp(data)).catch(() => undefined);
    });
  }

  /** Runs `job` between two writes, never during one. */
  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  byKey(key: string): KeptGame | undefined {
    return [...this.games.values()].find(({ details }) => details.key === key);
  }

  reviveStored(stored: StoredGame): OpenGame {
    const open = new OpenGame(stored.game, { fileName: stored.summary.fileName ?? undefined });
    return this.#keep(KeptGame.fromStorage(open, stored));
  }

  reviveJournalled(draft: WorkDraft, page: JournalPage): OpenGame {
    const open = new OpenGame(draft.game, { fileName: draft.details.fileName ?? undefined });
    return this.#keep(KeptGame.fromJournal(open, draft, page));
  }

  /** To be called whenever the library, or a game in it, changes. */
  observe(present: readonly OpenGame[]): void {
    for (const open of present) {
      if (this.games.has(open)) continue;
      this.#order = Math.max(this.#order + 1, Date.now() * ORDERS_PER_MILLISECOND);
      this.#keep(this.#everKept.get(open) ?? KeptGame.fresh(open, this.#order));
    }
    for (const kept of this.games.values()) {
      kept.change({ open: present.includes(kept.open) });
      kept.observe();
    }
    void this.#writeAll();
  }

  retry(): void {
    for (const kept of this.games.values()) kept.stalled = false;
    void this.#writeAll();
  }

  /** Open ones are closed too, or they would be stored again. */
  async delete(keys: readonly string[]): Promise<void> {
    await this.inTurn(async () => {
      await this.work.delete(keys);
      for (const key of keys) {
        this.#close(this.byKey(key));
        this.#otherTabs?.postMessage(key);
      }
    });
    this.retry();
  }

  #keep(kept: KeptGame): OpenGame {
    this.games.set(kept.open, kept);
    this.#everKept.set(kept.open, kept);
    return kept.open;
  }

  #forget(kept: KeptGame): void {
    kept.discard();
    this.games.delete(kept.open);
    this.#everKept.delete(kept.open);
  }

  #close(kept: KeptGame | undefined): void {
    if (!kept) return;
    this.#forget(kept);
    this.#lens.library.close(kept.open);
  }

  async #writeAll(): Promise<void> {
    if (this.#writing) return;
    this.#writing = true;
    try {
      while (this.#next()) await this.inTurn(() => this.#writeNext());
    } finally {
      this.#writing = false;
    }
  }

  /** Corrections go first, then the shown game, so that neither waits behind a whole dataset. */
  #next(): KeptGame | undefined {
    const waiting = [...this.games.values()].filter(({ needsWriting }) => needsWriting);
    const shown = waiting.find(({ open }) => open === this.#lens.library.current);
    return waiting.find(({ details }) => details.corrected) ?? shown ?? waiting[0];
  }

  async #writeNext(): Promise<void> {
    const kept = this.#next();
    if (!kept) return;
    try {
      if (kept.original) return await this.#admitNewGames();
      const outcome = await kept.write(this.work);
      if (outcome === 'conflict') await this.#keepBoth(kept);
      if (outcome === 'saved' && kept.details.corrected) this.#otherTabs?.postMessage(kept.details.key);
      if (!kept.details.open && !kept.needsWriting) this.games.delete(kept.open);
    } catch (error) {
      kept.problem = causeOf(error);
      kept.stalled = true;
    }
  }

  /** A game that was opened before replaces its untouched twin, and never a corrected one. */
  async #admitNewGames(): Promise<void> {
    const fresh = [...this.games.values()].filter(({ original }) => original);
    for (const kept of fresh) {
      kept.change({ fingerprint: await fingerprintOf(kept.original ?? kept.open.game, kept.open.fileName) });
      kept.original = null;
    }
    const twinOf = (fingerprint: string): KeptGame | undefined =>
      fresh.find(({ details }) => details.fingerprint === fingerprint);
    const { summaries } = await this.work.list().catch(() => ({ summaries: [] }));
    const stored = summaries.filter(({ fingerprint }) => twinOf(fingerprint));

    const replaced: [OpenGame, OpenGame][] = [];
    for (const old of [...this.games.values()]) {
      const twin = twinOf(old.details.fingerprint);
      if (!twin || fresh.includes(old) || old.details.corrected) continue;
      twin.change({ videoName: twin.details.videoName ?? old.details.videoName });
      replaced.push([old.open, twin.open]);
      this.#forget(old);
    }
    replaceTwins(this.#lens.library, replaced);

    const shown = fresh.find(({ open }) => open === this.#lens.library.current)?.details.fingerprint;
    const corrected = stored.findLast((summary) => summary.corrected && summary.fingerprint === shown);
    if (corrected) this.#onCorrectedTwin(corrected.key, corrected.title);
    if (stored.length) await this.work.deleteUntouched(stored.map(({ key }) => key));
  }

  async #keepBoth(kept: KeptGame): Promise<void> {
    const { key } = kept.details;
    const { title } = kept.open.game;
    kept.branch();
    const text = `"${title}" was also changed in another tab. Both versions are kept: yours is now "${kept.open.game.title}".`;
    this.#lens.notices.show({ key: 'keeping-conflict', level: 'warning', text });
    const theirs = await this.work.load(key);
    if (theirs && 'game' in theirs && !this.byKey(key)) {
      this.#lens.library.add([this.reviveStored(theirs)], { show: false });
    }
  }

  async #catchUp(key: string): Promise<void> {
    const kept = this.byKey(key);
    if (!kept) return;
    const stored = await this.work.load(key);
    if (stored && 'game' in stored) kept.takeOver(stored);
    if (stored || !kept.saved) return;
    this.#close(kept);
    const text = `"${kept.open.game.title}" was deleted in another tab.`;
    const action = { label: 'Keep it', run: () => this.#lens.library.add([kept.open]) };
    this.#lens.notices.show({ key: 'keeping-conflict', level: 'warning', text, action });
  }
}
