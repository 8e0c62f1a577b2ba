/** What the user can do about a notice. An error may carry one too. */
export interface Cure {
  /** Shown to be copied, such as an ffmpeg command. */
  command?: string;
  action?: { label: string; run: () => unknown };
}

type Notice = Cure & { key: string; level: 'info' | 'warning' | 'error'; text: string };

export class Notices {
  all = $state.raw<Notice[]>([]);
  // Read in place of `all`, so that an effect which shows a notice does not come to depend on them.
  #current: Notice[] = [];
  #old = $state.raw<Notice[]>([]);
  /** The latest that has come since `age` was called. */
  readonly news = $derived(this.all.findLast((notice) => !this.#old.includes(notice)));

  /** Replaces the notice with the same key. Returns the way to take it back, so that an effect can return it. */
  show(key: string, level: Notice['level'], text: string, cure?: Cure): () => void {
    this.all = this.#current = [
      ...this.#current.filter((one) => one.key !== key),
      { key, level, text, ...cure },
    ];
    return () => this.dismiss(key);
  }

  /** The present ones stay, but are no longer news. */
  age(): void {
    this.#old = this.#current;
  }

  dismiss(key: string): void {
    if (!this.#current.some((notice) => notice.key === key)) return;
    this.all = this.#current = this.#current.filter((notice) => notice.key !== key);
  }
}
