import type { Picture } from '../media/picture';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import { assertClose, Engine, type Sessions } from '../runtime/engine';
import { ModelError } from '../runtime/manifest';
import { cropCorners, CROPS, type Crop } from './features';
import type { VideoManifest } from './video-manifest';

/** The same pattern as `known_input` in the export recipe. */
export function knownPictures({ size, frames }: { size: number; frames: number }): Picture[] {
  return Array.from({ length: frames }, (_, time) => {
    const pixels = Uint8ClampedArray.from({ length: size * size * 4 }, (__, place) => {
      const [colour, x, y] = [place % 4, (place >> 2) % size, Math.floor(place / 4 / size)];
      return (7 * x + 13 * y + x * y + 29 * time + 85 * colour) % 256;
    });
    return { time, width: size, height: size, pixels };
  });
}

/** The normalised crops of a clip, or of one picture, laid out as the manifest says. */
export function packCrops(
  clip: readonly Picture[],
  crops: readonly Crop[],
  { layout, mean, std }: VideoManifest['input'],
): { values: Float32Array; shape: number[] } {
  const side = Math.min(clip[0]?.width ?? 0, clip[0]?.height ?? 0);
  const lengths: Record<string, number> = { N: crops.length, T: clip.length, C: 3, H: side, W: side };
  const shape = [...layout].map((axis) => lengths[axis] ?? 1);
  const strideOf = (axis: string): number =>
    shape.slice(layout.indexOf(axis) + 1).reduce((all, one) => all * one, 1);
  const [down, across] = [strideOf('H'), strideOf('W')];
  const values = new Float32Array(strideOf('N') * crops.length);
  for (const [time, picture] of clip.entries()) {
    for (const [row, crop] of crops.entries()) {
      const corner = cropCorners(picture)[crop];
      for (let colour = 0; colour < 3; colour++) {
        const [shift, spread] = [mean[colour] ?? 0, std[colour] ?? 1];
        const plane = row * strideOf('N') + time * strideOf('T') + colour * strideOf('C');
        for (let y = 0; y < side; y++) {
          const line = ((corner.y + y) * picture.width + corner.x) * 4 + colour;
          for (let x = 0; x < side; x++) {
            values[plane + y * down + x * across] =
              ((picture.pixels[line + 4 * x] ?? 0) / 255 - shift) / spread;
          }
        }
      }
    }
  }
  return { values, shape };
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
    const answers = await graphs.encoder.run({ [input.name]: new ort.Tensor('float32', values, shape) });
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
export class CropEncoder {
  private constructor(
    private readonly manifest: VideoManifest,
    private readonly engine: Engine<'encoder'>,
  ) {}

  static async open(
    manifest: VideoManifest,
    encoder: Uint8Array,
    options: { choice: BackendChoice; onBackend?: (status: BackendStatus) => void },
  ): Promise<CropEncoder> {
    const { knownAnswer, input } = manifest;
    const checkKnownAnswer = async (sessions: Sessions<'encoder'>): Promise<void> => {
      const answer = await encodeCrops(sessions, manifest, knownPictures(knownAnswer), input.batchSize);
      assertClose(answer, knownAnswer.output, knownAnswer.tolerance);
    };
    return new CropEncoder(
      manifest,
      await Engine.open({ ...options, graphs: { encoder }, checkKnownAnswer }),
    );
  }

  /** The outputs for the three crops, one after another. A frame encoder takes a clip of one picture. */
  encode(clip: readonly Picture[]): Promise<Float32Array> {
    return this.engine.run((sessions) => encodeCrops(sessions, this.manifest, clip, CROPS.length));
  }
}
