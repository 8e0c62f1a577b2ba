export interface Notice {
  /** A new notice replaces the one with the same key. */
  key: string;
  level: 'info' | 'warning' | 'error';
  text: string;
  /** Shown to be copied, such as an ffmpeg command. */
  command?: string;
  action?: { label: string; run: () => void };
}

export class Notices {
  all = $state.raw<Notice[]>([]);
  // Read in place of `all`, so that an effect which shows a notice does not come to depend on them.
  #current: Notice[] = [];

  show(notice: Notice): void {
    this.all = this.#current = [...this.#current.filter(({ key }) => key !== notice.key), notice];
  }

  dismiss(key: string): void {
    if (!this.#current.some((notice) => notice.key === key)) return;
    this.all = this.#current = this.#current.filter((notice) => notice.key !== key);
  }
}
