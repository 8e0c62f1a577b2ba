import type { Stage } from './stage';

/** Shows a download that comes before a game, such as the sample's, as a stage that can be cancelled. */
export class Waiting implements Stage {
  #current = $state.raw<{ label: string } | null>(null);
  readonly status = $derived(this.#current ? 'working' : null);
  readonly progress = $derived(this.#current && { label: this.#current.label, fraction: null });

  /** Null if it was cancelled, or a later one took its place. */
  async for<Result>(label: string, work: Promise<Result>): Promise<Result | null> {
    const mine = (this.#current = { label });
    try {
      const result = await work;
      return this.#current === mine ? result : null;
    } finally {
      if (this.#current === mine) this.#current = null;
    }
  }

  cancel(): void {
    this.#current = null;
  }

  resume(): void {
    // A cancelled download starts again where it was asked for.
  }
}
