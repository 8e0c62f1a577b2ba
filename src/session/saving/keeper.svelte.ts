import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { LensError, messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import { isSameRecording } from '../../game/recording';
import { sha256 } from '../../runtime/sha256';
import { SavedWork, type StoredGame } from '../../storage/saved-work';
import type { JournalPage } from '../../storage/work-journal';
import type { WorkDetails, WorkDraft, WorkSummary } from '../../storage/work-records';
import type { Needs } from '../needs';
import { OpenGame } from '../open-game.svelte';
import { KeptGame } from './kept-game.svelte';
import { recordingNoteOf, uneditedOf } from './migrations';

const ORDERS_PER_MILLISECOND = 1000;

export function causeOf(error: unknown): string {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return full ? "the browser's storage is full" : messageOf(error).replace(/\.$/, '');
}

/** With the file's name, so that two people's labellings stay two even when they agree. */
function fingerprintOf(game: Game, fileName: string | null): Promise<string> {
  return sha256(new TextEncoder().encode(JSON.stringify([fileName, game])));
}

/** Writes the library's games to storage as they change, one at a time, and keeps in step with other tabs. */
export class Keeper {
  /** The open games, and closed ones until they are safe in storage. */
  readonly games = new SvelteMap<OpenGame, KeptGame>();
  /** A stored, corrected version of the game that has just been opened. */
  correctedTwin = $state.raw<{ of: OpenGame; stored: WorkSummary } | null>(null);
  /** Counts the user's deletions, for the views that list or rely on what is stored. */
  deletions = $state(0);
  readonly #everKept = new WeakMap<OpenGame, KeptGame>();
  /** Corrected games that were closed in this visit, by key. They come back with their video and their undo steps. */
  readonly #closed = new Map<string, KeptGame>();
  readonly #otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel('werewolf-lens-work') : null;
  #order = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #writing = false;

  constructor(
    private readonly needs: Needs<'library' | 'recordings' | 'notices'>,
    readonly work = new SavedWork(),
  ) {
    this.#otherTabs?.addEventListener('message', ({ data }: MessageEvent<string>) => {
      // A failure here costs nothing: the next save finds the conflict.
      this.inTurn(() => this.#catchUp(data)).catch(() => undefined);
    });
    $effect(() => () => this.#otherTabs?.close());
    $effect(() => {
      const { games } = needs.library;
      for (const open of games) void [open.game, open.attached, open.choices, open.carried];
      untrack(() => this.#observe(games));
    });
  }

  /** The games that are yet to be written. */
  readonly unsaved = $derived([...this.games.values()].filter(({ saved }) => !saved));
  readonly failed = $derived(this.unsaved.filter(({ problem }) => problem !== null));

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
    return this.#keep(KeptGame.fromStorage(this.#revive(stored.summary, stored), stored));
  }

  reviveJournalled(draft: WorkDraft, page: JournalPage): OpenGame {
    return this.#keep(KeptGame.fromJournal(this.#revive(draft.details, draft), draft, page));
  }

  /** A stored game, whether or not it is open. */
  reopen(key: string): Promise<OpenGame> {
    return this.inTurn(async () => {
      const known = this.byKey(key);
      if (known) return known.open;
      const stored = await this.work.load(key);
      if (!stored) throw new LensError('That game is no longer stored.');
      if ('problem' in stored) throw new LensError(`"${stored.title}" cannot be opened: ${stored.problem}.`);
      const closed = this.#closed.get(key);
      closed?.takeOver(stored);
      return closed ? this.#keep(closed) : this.reviveStored(stored);
    });
  }

  #revive(
    details: WorkDetails,
    { game, unedited = uneditedOf(details, game), carried }: Omit<StoredGame, 'summary'>,
  ): OpenGame {
    const open = new OpenGame(game, { ...details, unedited });
    open.choices = details.choices ?? null;
    open.carried = carried ?? null;
    this.needs.recordings.give(open, recordingNoteOf(details, game));
    return open;
  }

  #observe(present: readonly OpenGame[]): void {
    for (const open of present) {
      if (this.games.has(open)) continue;
      this.#order = Math.max(this.#order + 1, Date.now() * ORDERS_PER_MILLISECOND);
      this.#keep(this.#everKept.get(open) ?? this.#succeed(open) ?? KeptGame.fresh(open, this.#order));
    }
    for (const kept of this.games.values()) {
      kept.change({ open: present.includes(kept.open) });
      kept.observe();
    }
    void this.#writeAll();
  }

  #succeed(open: OpenGame): KeptGame | undefined {
    const predecessor = this.needs.library.predecessors.get(open);
    const old = predecessor && this.games.get(predecessor);
    if (!old) return undefined;
    const kept = old.continuedBy(open);
    this.#forget(old);
    return kept;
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
    this.#closed.delete(kept.details.key);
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
    this.needs.library.close(kept.open);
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
    const shown = waiting.find(({ open }) => open === this.needs.library.current);
    return waiting.find(({ details }) => details.corrected) ?? shown ?? waiting[0];
  }

  async #writeNext(): Promise<void> {
    const kept = this.#next();
    if (!kept) return;
    try {
      if (kept.original) return await this.#admitNewGames();
      const outcome = await kept.write(this.work);
      if (outcome === 'conflict') await this.#keepBoth(kept);
      else this.#otherTabs?.postMessage(kept.details.key);
      if (kept.details.open || kept.needsWriting) return;
      this.games.delete(kept.open);
      if (kept.details.corrected) this.#closed.set(kept.details.key, kept);
    } catch (error) {
      kept.problem = causeOf(error);
      kept.stalled = true;
    }
  }

  /** A game that was opened before takes the place of its untouched twin, and never of a corrected one. */
  async #admitNewGames(): Promise<void> {
    const { library, recordings } = this.needs;
    const fresh = new Map<KeptGame, Game>();
    for (const kept of [...this.games.values()]) {
      const { original } = kept;
      const fingerprint = original && (await fingerprintOf(original, kept.open.fileName));
      if (!fingerprint || !kept.original) continue;
      kept.change({ fingerprint });
      kept.original = null;
      fresh.set(kept, original);
    }
    const { summaries } = await this.work.list().catch(() => ({ summaries: [] }));
    const twins = new Map([...fresh.keys()].map((kept) => [kept.details.fingerprint, kept]));
    twins.delete('');

    for (const old of [...this.games.values()]) {
      const twin = twins.get(old.details.fingerprint);
      if (!twin || fresh.has(old) || old.open.corrected) continue;
      // Two senders' settings make two games.
      if (JSON.stringify(old.open.choices) !== JSON.stringify(twin.open.choices)) continue;
      recordings.handOver(old.open, twin.open);
      if (library.current === old.open && twin.details.open) library.current = twin.open;
      this.#close(old);
    }

    const surplus: string[] = [];
    for (const summary of summaries) {
      const twin = twins.get(summary.fingerprint);
      const original = twin && fresh.get(twin);
      if (summary.corrected && twin?.open === library.current && !twin.open.corrected)
        this.correctedTwin = { of: twin.open, stored: summary };
      if (!twin || summary.corrected || this.byKey(summary.key)) continue;
      if (original && !twin.open.attached) recordings.give(twin.open, recordingNoteOf(summary, original));
      if (original) twin.inherit(summary, original);
      else surplus.push(summary.key);
      fresh.delete(twin);
    }
    if (surplus.length) await this.work.deleteUntouched(surplus);
  }

  async #keepBoth(kept: KeptGame): Promise<void> {
    const { key } = kept.details;
    const { title } = kept.open.game;
    kept.branch();
    const text = `"${title}" was also changed in another tab. Both versions are kept: yours is now "${kept.open.game.title}".`;
    this.needs.notices.show('keeping-conflict', 'warning', text);
    const theirs = await this.work.load(key);
    if (theirs && 'game' in theirs && !this.byKey(key)) {
      this.needs.library.add([this.reviveStored(theirs)], { show: false });
    }
  }

  async #catchUp(key: string): Promise<void> {
    const kept = this.byKey(key);
    if (!kept) return;
    const stored = await this.work.load(key);
    if (stored && 'game' in stored) {
      const note = recordingNoteOf(stored.summary, stored.game);
      const isNews = !kept.needsWriting && !isSameRecording(note, kept.open.attached);
      kept.takeOver(stored);
      if (isNews) this.needs.recordings.give(kept.open, note);
    }
    if (stored || !kept.saved) return;
    this.#close(kept);
    const text = `"${kept.open.game.title}" was deleted in another tab.`;
    const action = { label: 'Keep it', run: () => this.needs.library.add([kept.open]) };
    this.needs.notices.show('keeping-conflict', 'warning', text, { action });
  }
}
