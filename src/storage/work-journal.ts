import { localItems } from './web-storage';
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
    return localItems.keys().flatMap((name) => {
      const draft = name.startsWith(JOURNAL_PREFIX) && localItems.readJson(name);
      return isDraft(draft) ? [{ page: new JournalPage(name), draft }] : [];
    });
  }

  /** Says whether there was room. If not, the page keeps what it held. */
  write(draft: WorkDraft): boolean {
    return localItems.write(this.name, JSON.stringify(draft));
  }

  clear(): void {
    localItems.remove(this.name);
  }
}
