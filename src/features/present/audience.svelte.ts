import type { Listening } from '../sound';
import { hearSentence } from './voice';

/** What the room has offered. It lasts as long as the talk, and is stored nowhere. */
export class Audience {
  /** Null until somebody types or speaks. */
  sentence = $state<string | null>(null);
  /** Undefined until the speaker chooses who says it. */
  speaker = $state<string | null>();
  /** The speaker has stepped aside from a step or a line, to take a sentence. */
  aside = $state(false);
  microphoneIsOn = $state(false);
  #enough: AbortController | null = null;

  constructor(readonly listening: Listening) {}

  /** Listens for a sentence, or stops listening and takes what was said so far. */
  toggleVoice(names: readonly string[]): void {
    if (this.#enough) return this.#enough.abort();
    if (this.listening.lane.busy || !this.listening.hasModel) return;
    const { signal } = (this.#enough = new AbortController());
    const request = { names, enough: signal, onMicrophone: (isOn: boolean) => (this.microphoneIsOn = isOn) };
    void this.listening.lane
      .run({
        label: 'Starting the speech model',
        work: async (job) => void (this.sentence = await hearSentence(this.listening, request, job)),
      })
      .finally(() => (this.#enough = null));
  }

  cancelVoice(): void {
    if (this.#enough) this.listening.lane.cancel();
  }
}
