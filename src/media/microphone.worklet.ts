// TypeScript has no library for an audio worklet's globals.
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

/** A message for each block of 128 samples would be over a hundred a second. */
const BATCH_SAMPLES = 4096;

class Recorder extends AudioWorkletProcessor {
  readonly #batch = new Float32Array(BATCH_SAMPLES);
  #filled = 0;

  process([channels]: Float32Array[][]): boolean {
    const block = channels?.[0] ?? [];
    this.#batch.set(block, this.#filled);
    this.#filled = (this.#filled + block.length) % BATCH_SAMPLES;
    if (block.length > 0 && this.#filled === 0) this.port.postMessage(this.#batch);
    return true;
  }
}

registerProcessor('recorder', Recorder);
