import type { Carried } from '../../game/carried-results';
import type { Game } from '../../game/game';
import type { SavedWork, StoredGame } from '../../storage/saved-work';
import { JournalPage } from '../../storage/work-journal';
import { randomToken, type WorkDetails, type WorkDraft, type WorkSummary } from '../../storage/work-records';
import type { OpenGame } from '../open-game.svelte';

/** Ties an open game to its record in storage. */
export class KeptGame {
  details: WorkDetails;
  /** Why the last write failed; null again once one succeeds. */
  problem = $state<string | null>(null);
  /** After a failure, nothing is tried until the next edit or a retry. */
  stalled = false;
  /** The game as its file gave it, until its fingerprint has been taken. */
  original: Game | null = null;
  #stored = $state.raw<Game | null>(null);
  #storedDetails: WorkDetails | null = null;
  #storedCarried: Carried | null = null;
  #replaces: string[] = [];
  /** Drawn ahead of its write, so that the journal knows it even if the page dies before that write ends. */
  #nextRevision = randomToken();
  #seen: Game;
  #journalled = true;
  readonly #journal = new JournalPage();

  private constructor(
    readonly open: OpenGame,
    details: WorkDetails,
  ) {
    this.details = $state.raw(details);
    this.#seen = open.game;
  }

  static fresh(open: OpenGame, order: number): KeptGame {
    const { fileName, address, corrected } = open;
    const unknown = { videoName: null, fingerprint: '', corrected, open: true };
    const kept = new KeptGame(open, { key: randomToken(), fileName, address, order, ...unknown });
    kept.original = open.game;
    return kept;
  }

  static fromStorage(open: OpenGame, { summary }: StoredGame): KeptGame {
    const kept = new KeptGame(open, summary);
    kept.#storedCarried = open.carried;
    kept.#confirm(open.game, summary, summary.revision);
    return kept;
  }

  static fromJournal(open: OpenGame, { details, replaces }: WorkDraft, leftOver: JournalPage): KeptGame {
    const kept = new KeptGame(open, details);
    kept.#replaces = replaces;
    // Moved to a page of this tab's, and put back if that fails.
    leftOver.clear();
    if (!kept.#journal.write(kept.#draft)) leftOver.write(kept.#draft);
    return kept;
  }

  /** The same record, for a game that goes on with this one's work. */
  continuedBy(open: OpenGame): KeptGame {
    const kept = new KeptGame(open, this.details);
    kept.original = this.original;
    kept.#replaces = this.#replaces;
    kept.#journalled = kept.#journal.write(kept.#draft);
    return kept;
  }

  get saved(): boolean {
    return this.#stored === this.open.game;
  }

  /** Holds corrections that neither the journal nor the database has. */
  get exposed(): boolean {
    return !this.saved && !this.#journalled;
  }

  get needsWriting(): boolean {
    const isStored = this.saved && this.details === this.#storedDetails;
    return !this.stalled && !(isStored && this.open.carried === this.#storedCarried);
  }

  get #draft(): WorkDraft {
    const { game, unedited, corrected } = this.open;
    return {
      details: this.details,
      replaces: [...this.#replaces, this.#nextRevision],
      game,
      unedited: corrected ? unedited : undefined,
    };
  }

  change(details: Partial<WorkDetails>): void {
    const changed = { ...this.details, ...details };
    if (JSON.stringify(changed) !== JSON.stringify(this.details)) this.details = changed;
  }

  /** Takes note of changes and of the recording. A change is in the journal when this returns. */
  observe(): void {
    const { game, attached, received, choices, corrected } = this.open;
    const recording = attached && { name: attached.name, id: attached.id, origin: attached.origin };
    this.change({ videoName: recording?.name ?? null, recording, received, choices });
    if (game === this.#seen) return;
    this.#seen = game;
    this.stalled = false;
    // What a machine has added to is no longer the twin of its file.
    if (!corrected) this.original = null;
    this.change(corrected ? { corrected } : { fingerprint: '' });
    this.#journalled = this.#journal.write(this.#draft);
  }

  async write(work: SavedWork): Promise<'saved' | 'noted' | 'conflict'> {
    const { carried } = this.open;
    const outcome = await this.#writeGame(work);
    if (outcome === 'conflict' || carried === this.#storedCarried) return outcome;
    await work.keepCarried(this.details.key, carried);
    this.#storedCarried = carried;
    return outcome;
  }

  async #writeGame(work: SavedWork): Promise<'saved' | 'noted' | 'conflict'> {
    const draft = this.#draft;
    const { key, open, order, address, videoName, recording, received, choices, corrected } = draft.details;
    if (this.saved && corrected === this.#storedDetails?.corrected) {
      await work.note(key, { open, order, address, videoName, recording, received, choices });
      this.#confirm(draft.game, draft.details);
      return 'noted';
    }
    const revision = this.#nextRevision;
    this.#nextRevision = randomToken();
    // An edit journalled during this write descends from it, whether or not the page lives to see it end.
    this.#replaces = draft.replaces;
    const stored = await work.save(draft, revision);
    if (stored === null) return 'conflict';
    this.#confirm(draft.game, draft.details, stored);
    return 'saved';
  }

  /** Goes on under the record of an identical game, so that there is no moment when neither is stored. */
  inherit(summary: WorkSummary, original: Game): void {
    this.change({ key: summary.key });
    this.#confirm(original, summary, summary.revision);
  }

  /** Shows another tab's corrections, as one step that can be undone. */
  takeOver({ summary, game }: StoredGame): void {
    if (!this.saved || !summary.corrected || this.#replaces.includes(summary.revision)) return;
    this.#seen = game;
    this.open.edit(() => game);
    this.change({ corrected: this.open.corrected });
    this.#confirm(game, this.details, summary.revision);
  }

  /** Leaves the old record to whoever else wrote it, and goes on under a new key. */
  branch(): void {
    this.change({ key: randomToken() });
    this.#replaces = [];
    this.#stored = this.#storedCarried = null;
    this.open.edit((game) => ({ ...game, title: `${game.title} (copy)` }));
    this.observe();
  }

  discard(): void {
    this.#journal.clear();
  }

  #confirm(game: Game, details: WorkDetails, revision?: string): void {
    this.#stored = game;
    this.#storedDetails = details;
    this.problem = null;
    if (revision) this.#replaces = [revision];
    if (this.saved) this.#journal.clear();
  }
}
