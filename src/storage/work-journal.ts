import { isDraft, randomToken, WORK_VERSION, type WorkDraft } from './work-records';

export const JOURNAL_PREFIX = `werewolf-lens:unsaved:${WORK_VERSION}:`;

/**
 * A corrected game, held in localStorage until IndexedDB has it. A reload aborts a transaction
 * that is under way; this write is done before the next event. Each tab has pages of its own.
 */
export class JournalPage {
  constructor(private readonly name = JOURNAL_PREFIX + randomToken()) {}

  /** Pages that were never cleared. Unreadable ones, and those of other versions, are left alone. */
  static leftOver(): { page: JournalPage; draft: WorkDraft }[] {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(JOURNAL_PREFIX))
        .flatMap((name) => {
          const page = new JournalPage(name);
          const draft = page.#read();
          return draft ? [{ page, draft }] : [];
        });
    } catch {
      return [];
    }
  }

  /** Says whether there was room. If not, the page keeps what it held. */
  write(draft: WorkDraft): boolean {
    try {
      localStorage.setItem(this.name, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    try {
      localStorage.removeItem(this.name);
    } catch {
      // Without storage nothing was written.
    }
  }

  #read(): WorkDraft | undefined {
    try {
      const draft: unknown = JSON.parse(localStorage.getItem(this.name) ?? '');
      return isDraft(draft) ? draft : undefined;
    } catch {
      return undefined;
    }
  }
}
