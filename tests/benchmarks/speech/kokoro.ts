import { KOKORO_RATE, openKokoro, withoutSilentEnds, type Speak } from '../../../scripts/sample/kokoro';
import { readSlice } from '../../../src/media/sound';
import { SAMPLE_RATE } from '../../../src/speech/passage';

async function resampled(sound: Float32Array): Promise<Float32Array> {
  const block = { sampleRate: KOKORO_RATE, numberOfFrames: sound.length, numberOfChannels: 1, close() {} };
  async function* decode() {
    yield [{ ...block, copyTo: (plane: Float32Array) => plane.set(sound) }, 0];
  }
  return readSlice(
    { decode } as never,
    0,
    Math.floor((sound.length * SAMPLE_RATE) / KOKORO_RATE),
    SAMPLE_RATE,
  );
}

/** The sample's kind of voices, at the speech model's rate. */
export async function openVoices(): Promise<Speak> {
  const speak = await openKokoro();
  return async (...line) => withoutSilentEnds(await resampled(await speak(...line)));
}
