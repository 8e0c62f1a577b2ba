import { formatBytes } from '../../game/wording';
import type { Transfer } from '../../runtime/download';

export interface Progress {
  label: string;
  /** Null while the amount of work is unknown. */
  fraction: number | null;
}

/** What a job is to do. */
export interface Order<Value = unknown> {
  /** Shown until the work reports progress of its own. */
  label: string;
  /** It may end with a sentence for the user. */
  work: (job: Job) => Promise<Value>;
  /** Put before the message of a failure. */
  failure?: string;
  /** The user is looking at its subject, so it goes before the lane's other jobs. */
  urgent?: boolean;
  /** Whether to offer Resume after a cancel, and Try again after a failure. */
  resumable?: boolean;
}

/** A lane, as its jobs see it. */
export interface Turns {
  enter(job: Job): Promise<void>;
  leave(job: Job): void;
  readonly hasUrgentWaiting: boolean;
}

/** One run of an order. The work is handed it, to report to and to wait through. */
export class Job {
  progress: Progress;
  readonly signal: AbortSignal;
  readonly #abort = new AbortController();
  #waits = 0;

  constructor(
    readonly order: Order,
    private readonly turns: Turns,
    /** The job that waits for this one. It hears of a failure in place of the user, and its cancel stops both. */
    readonly parent?: Job,
  ) {
    this.progress = $state.raw({ label: order.label, fraction: null });
    this.signal = AbortSignal.any([this.#abort.signal, parent?.signal ?? []].flat());
  }

  readonly report = (label: string, fraction: number | null = null): void => {
    this.progress = { label, fraction };
  };

  /** For a download, so that it reports here and stops with the job. */
  transfer(label = this.progress.label): Required<Transfer> {
    const onProgress = (loaded: number, total: number | null): void =>
      this.report(
        `${label}, ${formatBytes(loaded)}${total ? ` of ${formatBytes(total)}` : ''}`,
        total && loaded / total,
      );
    return { signal: this.signal, onProgress };
  }

  /** Leaves the lane to others meanwhile, so that waiting for another job can never deadlock. */
  async waitFor<Value>(other: Promise<Value>): Promise<Value> {
    this.#waits++;
    this.turns.leave(this);
    try {
      return await other;
    } finally {
      if (--this.#waits === 0) await this.turns.enter(this);
    }
  }

  /** For long work to call between its steps: it ends a cancelled job, and lets an urgent one pass. */
  async giveWay(): Promise<void> {
    this.signal.throwIfAborted();
    if (!this.order.urgent && this.turns.hasUrgentWaiting) await this.waitFor(Promise.resolve());
  }

  /** A cancel rejects at once, however long the work takes to notice. */
  run(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(this.signal.reason);
      this.signal.addEventListener('abort', stop);
      void this.turns
        .enter(this)
        .then(() => {
          this.signal.throwIfAborted();
          return this.order.work(this);
        })
        .then(resolve, reject)
        .finally(() => this.signal.removeEventListener('abort', stop));
    });
  }

  cancel(): void {
    this.#abort.abort();
  }
}
