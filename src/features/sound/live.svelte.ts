import { LensError } from '../../game/errors';
import { wavOf } from '../../media/wav';
import { Stage } from '../../session';
import { SAMPLE_RATE } from '../../speech/passage';
import { loadTake } from '../../storage/microphone-takes';
import type { Take, Wishes } from './ears.svelte';
import { importWork, type Listening } from './listening.svelte';

/** The microphone, and the games that were made with it. */
export class Live {
  /** Null unless the microphone is on. */
  take = $state.raw<Take | null>(null);

  constructor(private readonly listening: Listening) {
    const { recordings } = listening.needs;
    const recorded = $derived(this.take?.open);
    // Once the microphone is off, and after a reload, a game gets its sound from storage.
    new Stage(listening.needs, {
      label: 'Opening the sound',
      inputsOf: (open) =>
        open.awaited?.origin.kind === 'microphone' && open !== recorded ? [open.awaited] : null,
      run: async (open, { signal }) => {
        const { awaited } = open;
        if (awaited?.origin.kind !== 'microphone') return;
        const samples = await loadTake(awaited.origin.take);
        if (samples.size === 0) throw new LensError(`The sound of “${open.game.title}” is no longer stored.`);
        const file = new File([wavOf(samples, SAMPLE_RATE)], awaited.name, { type: 'audio/wav' });
        const recording = await recordings.open(file, signal, awaited.origin);
        if (open.awaited === awaited) recordings.give(open, recording);
      },
    });
  }

  start(wishes: Wishes): Promise<void> {
    const { listening } = this;
    return listening.lane.run({
      label: 'Asking for the microphone',
      work: async (job) => (await importWork()).record(listening, wishes, job, (take) => (this.take = take)),
    });
  }
}
