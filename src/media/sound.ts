import type { VideoInfo } from './frame-source';

/** The filter reaches this many samples of the lower rate to each side. */
const REACH = 16;
/** No recording has a lower rate than a telephone's. */
const LOWEST_RATE = 8000;

/** Decoded sound, as WebCodecs and Mediabunny both give it. */
type Block = Pick<AudioData, 'sampleRate' | 'numberOfFrames' | 'numberOfChannels' | 'copyTo' | 'close'>;

export interface SoundTrack extends VideoInfo {
  /** Blocks that cover a stretch of seconds, each with its time on the pictures' clock. */
  decode(start: number, end: number): AsyncIterable<[Block, number]>;
}

/** The mean of the channels at their own rate, from sample `first` on. A gap is silent. */
async function readMono(track: SoundTrack, start: number, end: number) {
  let mono: { rate: number; first: number; samples: Float32Array } | undefined;
  for await (const [block, time] of track.decode(start, end)) {
    const { sampleRate: rate, numberOfChannels: channels } = block;
    mono ??= { rate, first: Math.floor(start * rate), samples: new Float32Array((end - start) * rate + 2) };
    const plane = new Float32Array(block.numberOfFrames);
    const offset = Math.round(time * rate) - mono.first;
    for (let planeIndex = 0; planeIndex < channels; planeIndex++) {
      block.copyTo(plane, { planeIndex, format: 'f32-planar' });
      for (let index = 0; index < plane.length; index++)
        mono.samples[offset + index] = (mono.samples[offset + index] ?? 0) + (plane[index] ?? 0) / channels;
    }
    block.close();
  }
  return mono;
}

/** A windowed sinc for a point `fraction` past its middle tap. It removes what a `step` times lower rate would alias. */
function lowPass(fraction: number, reach: number, step: number): Float32Array {
  return Float32Array.from({ length: 2 * reach + 1 }, (_, tap) => {
    const angle = (Math.PI * (tap - reach - fraction)) / step;
    return (angle ? (Math.sin(angle) / angle) * Math.cos(angle / REACH / 2) ** 2 : 1) / step;
  });
}

/** Samples `first` up to `end` of the track, as mono at `rate`. Each depends on its time alone, so slices join. */
export async function readSlice(
  track: SoundTrack,
  first: number,
  end: number,
  rate: number,
): Promise<Float32Array> {
  const margin = (REACH + 1) / Math.min(rate, LOWEST_RATE);
  const mono = await readMono(track, first / rate - margin, end / rate + margin);
  const slice = new Float32Array(end - first);
  if (!mono) return slice;
  const step = Math.max(1, mono.rate / rate);
  const reach = Math.floor(REACH * step);
  const filters: Float32Array[] = [];
  return slice.map((_, index) => {
    const place = (first + index) * mono.rate;
    const filter = (filters[place % rate] ??= lowPass((place % rate) / rate, reach, step));
    const from = Math.floor(place / rate) - reach - mono.first;
    let sum = 0;
    for (let tap = 0; tap < filter.length; tap++) sum += (filter[tap] ?? 0) * (mono.samples[from + tap] ?? 0);
    return sum;
  });
}
