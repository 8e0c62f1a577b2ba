import { expect, test } from 'vitest';
import { readSlice, type SoundTrack } from '../../../src/media/sound';

const wave = (pitch: number, time: number) => Math.sin(2 * Math.PI * pitch * time);

/** An endless tone, in one block for each stretch asked for. */
function toneTrack(pitch: number, sampleRate: number): SoundTrack {
  return {
    duration: Infinity,
    truncated: false,
    async *decode(start, end) {
      const first = Math.floor(start * sampleRate) - 100;
      const length = Math.ceil((end - start) * sampleRate) + 200;
      const samples = Float32Array.from({ length }, (_, index) => wave(pitch, (first + index) / sampleRate));
      const copyTo = (plane: AllowSharedBufferSource) => (plane as Float32Array).set(samples);
      const block = {
        sampleRate,
        numberOfFrames: length,
        numberOfChannels: 1,
        copyTo,
        close: () => undefined,
      };
      yield [block, first / sampleRate];
    },
  };
}

test.each([8000, 16_000, 22_050, 44_100, 48_000])(
  'speech at %i a second is whole two hours in',
  async (rate) => {
    const first = 7200 * 16_000 + 7;
    const slice = await readSlice(toneTrack(3100, rate), first, first + 500, 16_000);
    const errors = slice.map((value, index) => Math.abs(value - wave(3100, (first + index) / 16_000)));
    expect([slice.length, Math.max(...errors) < 0.005]).toEqual([500, true]);
  },
);

test('a pitch that the wanted rate cannot hold is removed, not folded back', async () => {
  const slice = await readSlice(toneTrack(10_000, 44_100), 0, 500, 16_000);
  expect(Math.max(...slice.map(Math.abs))).toBeLessThan(0.005);
});
