import { isAbort, messageOf } from '../../game/errors';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import type { Stage } from '../state/stage';

export interface Job {
  signal: AbortSignal;
  report: (label: string, fraction: number | null) => void;
}

/** The opening of a link or a bundle, as a stage that the header shows and can cancel. */
export class Receiving implements Stage {
  progress = $state.raw<Stage['progress']>(null);
  /** A failure counts until another game is shown. */
  #failure = $state.raw<{ shown: OpenGame | null; retry: () => void } | null>(null);
  #running: AbortController | undefined;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
  }

  get status(): Stage['status'] {
    if (this.progress) return 'working';
    return this.#failure?.shown === this.#lens.library.current ? 'error' : null;
  }

  /** Stops the job before it. A failure is shown after `heading`. */
  async run(heading: string, work: (job: Job) => Promise<void>): Promise<void> {
    const { notices, library } = this.#lens;
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const report: Job['report'] = (label, fraction) => {
      if (this.#running === running) this.progress = { label, fraction };
    };
    this.forgetFailure();
    report('Opening the shared game', null);
    try {
      await work({ signal: running.signal, report });
    } catch (error) {
      if (isAbort(error) || running.signal.aborted) return;
      this.#failure = { shown: library.current, retry: () => void this.run(heading, work) };
      notices.show({ key: `shared ${heading}`, level: 'error', text: `${heading} ${messageOf(error)}` });
    } finally {
      if (this.#running === running) this.progress = null;
    }
    if (!this.#failure) notices.dismiss(`shared ${heading}`);
  }

  forgetFailure(): void {
    this.#failure = null;
  }

  cancel(): void {
    this.#running?.abort();
  }

  resume(): void {
    if (this.status === 'error') this.#failure?.retry();
  }
}
