/** Mono sound as the 16-bit samples of a WAV file. */
export function toPcm(sound: Float32Array): Int16Array<ArrayBuffer> {
  return Int16Array.from(sound, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
}

/** Puts a header before the samples without reading them, so that hours of them cost no memory. */
export function wavOf(pcm: Blob, rate: number): Blob {
  const words = (...values: number[]): BlobPart => Uint32Array.from(values);
  const halves = (...values: number[]): BlobPart => Uint16Array.from(values);
  const format = ['fmt ', words(16), halves(1, 1), words(rate, 2 * rate), halves(2, 16)];
  return new Blob(['RIFF', words(36 + pcm.size), 'WAVE', ...format, 'data', words(pcm.size), pcm], {
    type: 'audio/wav',
  });
}
