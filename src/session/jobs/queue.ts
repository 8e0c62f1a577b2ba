import type { Job, Turns } from './job.svelte';

/** Gives one job at a time its turn: urgent ones first, and otherwise in order of arrival. */
export class Queue implements Turns {
  #holder: Job | undefined;
  readonly #waiting = new Map<Job, () => void>();
  readonly #followers: Queue[] = [];

  /** No turn is given while one of `earlier` has work. They exist before this one, so there is no circle. */
  constructor(private readonly earlier: readonly Queue[] = []) {
    for (const queue of earlier) queue.#followers.push(this);
  }

  get hasUrgentWaiting(): boolean {
    return [...this.#waiting.keys()].some(({ order }) => order.urgent);
  }

  enter(job: Job): Promise<void> {
    return new Promise((resolve) => {
      job.signal.throwIfAborted();
      this.#waiting.set(job, resolve);
      this.#advance();
    });
  }

  leave(job: Job): void {
    this.#waiting.delete(job);
    if (this.#holder === job) this.#holder = undefined;
    this.#advance();
  }

  #advance(): void {
    const jobs = [...this.#waiting.keys()];
    const next = jobs.find(({ order }) => order.urgent) ?? jobs[0];
    if (next && !this.#holder && this.earlier.every((queue) => !queue.#holder && !queue.#waiting.size)) {
      this.#holder = next;
      this.#waiting.get(next)?.();
      this.#waiting.delete(next);
    }
    for (const follower of this.#followers) follower.#advance();
  }
}
