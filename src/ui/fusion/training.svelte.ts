import { isAbort, messageOf } from '../../game/errors';
import type { Use } from '../../strategy/fusion/examples';
import type { Lens } from '../state/lens.svelte';
import type { Plan } from './plan';
import { runTraining } from './run-training';

/** The one training run of the page. It goes on while other views are shown. */
class Training {
  /** What the form holds: the source of the games, and the uses that the user has set, by game. */
  source = $state<'own' | 'dataset'>('own');
  uses = $state<Record<string, Use | 'none'>>({});

  progress = $state.raw<{ label: string; fraction: number } | null>(null);
  /** Why the last run ended without a head, and what it was to do. */
  halted = $state.raw<{ error: string | null; plan: Plan } | null>(null);
  leftOut = $state.raw<string[]>([]);
  #abort = new AbortController();

  async start(lens: Lens, plan: Plan): Promise<void> {
    if (this.progress) return;
    const { signal } = (this.#abort = new AbortController());
    const tell = (level: 'info' | 'error', text: string): void => {
      const action = { label: 'Show', run: () => void (lens.view = 'fusion') };
      if (lens.view !== 'fusion') lens.notices.show({ key: 'fusion-training', level, text, action });
    };
    let running = true;
    this.halted = null;
    this.leftOut = [];
    try {
      const { head, text } = await runTraining(lens, plan, {
        signal,
        onProgress: (label, fraction) => void (running && (this.progress = { label, fraction })),
        onLeftOut: (reason) => (this.leftOut = [...this.leftOut, reason]),
      });
      await lens.fusion.add(head, text);
      tell('info', `The fusion head “${head.name}” is trained.`);
    } catch (error) {
      this.halted = { error: isAbort(error) ? null : messageOf(error), plan };
      if (!isAbort(error)) tell('error', `Training the fusion head failed. ${messageOf(error)}`);
    } finally {
      running = false;
      this.progress = null;
    }
  }

  cancel(): void {
    this.#abort.abort();
  }
}

export const training = new Training();
