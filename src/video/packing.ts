import type { Picture, Size } from '../media/picture';
import type { VideoManifest } from './video-manifest';

/** Boxes of one size from a clip, or from one picture, normalised and laid out as the manifest says. */
export function packBoxes(
  clip: readonly Picture[],
  corners: readonly { x: number; y: number }[],
  { width, height }: Size,
  { layout, mean, std }: VideoManifest['input'],
): { values: Float32Array; shape: number[] } {
  const lengths: Record<string, number> = { N: corners.length, T: clip.length, C: 3, H: height, W: width };
  const shape = [...layout].map((axis) => lengths[axis] ?? 1);
  const strideOf = (axis: string): number =>
    shape.slice(layout.indexOf(axis) + 1).reduce((all, one) => all * one, 1);
  const [down, across] = [strideOf('H'), strideOf('W')];
  const values = new Float32Array(strideOf('N') * corners.length);
  for (const [time, picture] of clip.entries()) {
    for (const [row, corner] of corners.entries()) {
      for (let colour = 0; colour < 3; colour++) {
        const [shift, spread] = [mean[colour] ?? 0, std[colour] ?? 1];
        const plane = row * strideOf('N') + time * strideOf('T') + colour * strideOf('C');
        for (let y = 0; y < height; y++) {
          const line = ((corner.y + y) * picture.width + corner.x) * 4 + colour;
          for (let x = 0; x < width; x++) {
            values[plane + y * down + x * across] =
              ((picture.pixels[line + 4 * x] ?? 0) / 255 - shift) / spread;
          }
        }
      }
    }
  }
  return { values, shape };
}
