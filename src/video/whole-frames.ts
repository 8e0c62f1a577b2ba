// The three crops overlap, so one pass over the whole frame, pooled three ways, is less work than three passes.
import { pixelsOf, type Frame, type Picture, type Size } from '../media/picture';
import type { Sessions } from '../runtime/engine';
import { cropCorners, CROPS } from './features';
import { mapsOnGpu, MAP_OUTPUT, type FeatureMap } from './gpu-frames';
import { packBoxes } from './packing';
import { glimpseOf, type Seen } from './pooling';
import type { VideoManifest } from './video-manifest';

/** Of 255, in any cell of a glimpse. Sensor noise stays below it; a moving mouth or finger does not. */
const NOTICEABLE_CHANGE = 3;
/** Frames further apart than this are from another pass, which may be of another video. */
const LONGEST_STEP_SECONDS = 1;

/** How much of each of `cells` equal parts of a length lies in a stretch of it. They add up to 1. */
function sharesOf(cells: number, length: number, from: number, side: number): number[] {
  const step = length / cells;
  return Array.from({ length: cells }, (_, cell) => {
    const overlap = Math.min((cell + 1) * step, from + side) - Math.max(cell * step, from);
    return Math.max(0, overlap) / side;
  });
}

/** Each channel's mean over each crop, one crop after another. */
export function poolCrops({ values, rows, columns }: FeatureMap, frame: Size): Float32Array {
  const side = Math.min(frame.width, frame.height);
  const channels = values.length / (rows * columns);
  const pooled = new Float32Array(CROPS.length * channels);
  for (const [crop, { x, y }] of Object.values(cropCorners(frame)).entries()) {
    const across = sharesOf(columns, frame.width, x, side);
    const weights = sharesOf(rows, frame.height, y, side).flatMap((down) => across.map((one) => one * down));
    for (let channel = 0; channel < channels; channel++) {
      pooled[crop * channels + channel] = weights.reduce(
        (sum, weight, cell) => sum + weight * (values[channel * weights.length + cell] ?? 0),
        0,
      );
    }
  }
  return pooled;
}

async function mapInWasm(
  { ort, graphs }: Sessions<'encoder'>,
  input: VideoManifest['input'],
  picture: Picture,
): Promise<FeatureMap> {
  const { values, shape } = packBoxes([picture], [{ x: 0, y: 0 }], picture, input);
  const feeds = { [input.name]: new ort.Tensor('float32', values, shape) };
  const { [MAP_OUTPUT]: map } = await graphs.encoder.run(feeds, [MAP_OUTPUT]);
  const [, , rows = 0, columns = 0] = map?.dims ?? [];
  return { values: map?.data as Float32Array, rows, columns };
}

/** Encodes frames in the order shown. One that hardly differs from the last that was encoded gets that one's output. */
export class WholeFrames {
  #last: Seen | undefined;

  constructor(private readonly input: VideoManifest['input']) {}

  async see(sessions: Sessions<'encoder'>, frames: readonly Frame[]): Promise<Seen[]> {
    // Asking the GPU which frames to spare would cost a read-back, so it encodes them all.
    const onGpu = sessions.backend === 'webgpu' ? await mapsOnGpu(sessions, this.input, frames) : [];
    const seen: Seen[] = [];
    for (const [place, frame] of frames.entries()) {
      const picture = onGpu[place]?.picture ?? pixelsOf(frame);
      const [{ time }, glimpse] = [picture, glimpseOf(picture)];
      if (this.#last && this.#standsFor(this.#last, time, glimpse)) {
        this.#last.time = time;
      } else {
        const map = onGpu[place]?.map ?? (await mapInWasm(sessions, this.input, picture));
        this.#last = { time, glimpse, output: poolCrops(map, picture) };
      }
      seen.push({ time, glimpse, output: this.#last.output });
    }
    return seen;
  }

  #standsFor(last: Seen, time: number, glimpse: Uint8Array): boolean {
    const follows = time > last.time && time - last.time <= LONGEST_STEP_SECONDS;
    return (
      follows &&
      glimpse.every((level, cell) => Math.abs(level - (last.glimpse[cell] ?? 0)) < NOTICEABLE_CHANGE)
    );
  }
}
