import type { Frame, Picture } from '../media/picture';
import type { Backend, BackendChoice, BackendStatus } from '../runtime/backend';
import { assertClose, Engine, type Sessions } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import { cropCorners, CROPS, type Crop } from './features';
import { MAP_OUTPUT } from './gpu-frames';
import { packBoxes } from './packing';
import type { Seen } from './pooling';
import type { Appetite } from './sights';
import type { VideoManifest } from './video-manifest';
import { WholeFrames } from './whole-frames';

const APPETITES: Record<Backend, Appetite> = {
  // Firefox waits 100 ms for each read-back, so there are few.
  webgpu: { framesAtOnce: 36, asBitmaps: true },
  wasm: { framesAtOnce: 2, asBitmaps: false },
};

/** The same pattern as `known_input` in the export recipe. */
export function knownPictures({ size, frames }: { size: number; frames: number }): Picture[] {
  return Array.from({ length: frames }, (_, time) => {
    const pixels = Uint8ClampedArray.from({ length: size * size * 4 }, (__, place) => {
      const [colour, x, y] = [place % 4, (place >> 2) % size, Math.floor(place / 4 / size)];
      return colour === 3 ? 255 : (7 * x + 13 * y + x * y + 29 * time + 85 * colour) % 256;
    });
    return { time, width: size, height: size, pixels };
  });
}

export function packCrops(
  clip: readonly Picture[],
  crops: readonly Crop[],
  input: VideoManifest['input'],
): ReturnType<typeof packBoxes> {
  const [size = { width: 0, height: 0 }] = clip;
  const side = Math.min(size.width, size.height);
  const corners = crops.map((crop) => cropCorners(size)[crop]);
  return packBoxes(clip, corners, { width: side, height: side }, input);
}

async function encodeCrops(
  { ort, graphs }: Sessions<'encoder'>,
  { input, output }: VideoManifest,
  clip: readonly Picture[],
  cropCount: number,
): Promise<Float32Array> {
  const encoded = new Float32Array(cropCount * output.size);
  for (let first = 0; first < cropCount; first += input.batchSize) {
    const { values, shape } = packCrops(clip, CROPS.slice(first, first + input.batchSize), input);
    const feeds = { [input.name]: new ort.Tensor('float32', values, shape) };
    const answers = await graphs.encoder.run(feeds, [output.name]);
    const rows = answers[output.name]?.data;
    if (!(rows instanceof Float32Array) || rows.length < input.batchSize * output.size) {
      throw new ModelError(`its output "${output.name}" is not ${output.size} 32-bit numbers for each crop`);
    }
    for (let row = 0; row < input.batchSize; row++) {
      const start = (row * rows.length) / input.batchSize;
      encoded.set(rows.subarray(start, start + output.size), (first + row) * output.size);
    }
  }
  return encoded;
}

/** A frozen frame or clip encoder. */
export class VideoEncoder {
  readonly #wholeFrames: WholeFrames;

  private constructor(
    private readonly manifest: VideoManifest,
    private readonly engine: Engine<'encoder'>,
  ) {
    this.#wholeFrames = new WholeFrames(manifest.input);
  }

  static async open(
    manifest: VideoManifest,
    encoder: Uint8Array,
    options: { choice: BackendChoice; onBackend?: (status: BackendStatus) => void },
  ): Promise<VideoEncoder> {
    const { knownAnswer, input, profiles } = manifest;
    const checkKnownAnswer = async (sessions: Sessions<'encoder'>): Promise<void> => {
      const answer = await encodeCrops(sessions, manifest, knownPictures(knownAnswer), input.batchSize);
      assertClose(answer, knownAnswer.output, knownAnswer.tolerance);
      if (!profiles.whole) return;
      // The known picture is square, so the whole of it is its first crop.
      const [seen] = await new WholeFrames(input).see(sessions, knownPictures(knownAnswer));
      assertClose(seen?.output ?? [], knownAnswer.output, knownAnswer.tolerance);
    };
    const keptOnGpu = profiles.whole ? [MAP_OUTPUT] : [];
    const engine = await Engine.open({ ...options, graphs: { encoder }, keptOnGpu, checkKnownAnswer });
    return new VideoEncoder(manifest, engine);
  }

  get appetite(): Appetite {
    return APPETITES[this.engine.status.backend];
  }

  /** For frames of one size, in the profile `whole`. */
  see(frames: readonly Frame[]): Promise<Seen[]> {
    return this.engine.run((sessions) => this.#wholeFrames.see(sessions, frames));
  }

  /** The outputs for the three crops, one after another. A frame encoder takes a clip of one picture. */
  encode(clip: readonly Picture[]): Promise<Float32Array> {
    return this.engine.run((sessions) => encodeCrops(sessions, this.manifest, clip, CROPS.length));
  }
}
