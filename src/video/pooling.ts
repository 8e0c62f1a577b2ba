import type { Mark } from '../game/game';
import type { Picture, Size } from '../media/picture';
import { cropCorners, CROPS, perCrop, type VideoFeatures } from './features';

const GLIMPSE_SIDE = 16;
const GLIMPSE_CELLS = GLIMPSE_SIDE ** 2;
export const GLIMPSE_BYTES = CROPS.length * GLIMPSE_CELLS;
/** Change is measured over about this long, so that it means the same however densely a window is sampled. */
const CHANGE_SECONDS = 0.5;

/** What is kept of one picture, for the three crops one after another. */
export interface Seen {
  time: number;
  /** Brightness on a coarse grid, which averages sensor noise away. */
  glimpse: Uint8Array;
  /** A frame encoder's outputs. */
  output: Float32Array;
}

export function glimpseOf(picture: Picture): Uint8Array {
  const { width, height, pixels } = picture;
  const side = Math.min(width, height);
  const [sums, counts] = [new Float32Array(GLIMPSE_BYTES), new Float32Array(GLIMPSE_BYTES)];
  const cellOf = (place: number): number => Math.floor((place * GLIMPSE_SIDE) / side);
  for (const [crop, corner] of Object.values(cropCorners(picture)).entries()) {
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const cell = crop * GLIMPSE_CELLS + cellOf(y) * GLIMPSE_SIDE + cellOf(x);
        const red = ((corner.y + y) * width + corner.x + x) * 4;
        const brightness =
          0.3 * (pixels[red] ?? 0) + 0.59 * (pixels[red + 1] ?? 0) + 0.11 * (pixels[red + 2] ?? 0);
        sums[cell] = (sums[cell] ?? 0) + brightness;
        counts[cell] = (counts[cell] ?? 0) + 1;
      }
    }
  }
  return Uint8Array.from(sums, (sum, cell) => Math.round(sum / (counts[cell] || 1)));
}

function mean(rows: readonly ArrayLike<number>[]): Float32Array {
  const result = new Float32Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    for (let place = 0; place < result.length; place++)
      result[place] = (result[place] ?? 0) + (row[place] ?? 0) / rows.length;
  }
  return result;
}

/** The mean absolute difference between rows `lag` apart; zeros for a single row. */
function meanChange(rows: readonly ArrayLike<number>[], lag: number): Float32Array {
  const result = new Float32Array(rows[0]?.length ?? 0);
  const pairs = rows.length - lag;
  for (let pair = 0; pair < pairs; pair++) {
    const [earlier = [], later = []] = [rows[pair], rows[pair + lag]];
    for (let place = 0; place < result.length; place++) {
      result[place] = (result[place] ?? 0) + Math.abs((later[place] ?? 0) - (earlier[place] ?? 0)) / pairs;
    }
  }
  return result;
}

function lagOf(seen: readonly Seen[]): number {
  const step = ((seen.at(-1)?.time ?? 0) - (seen[0]?.time ?? 0)) / (seen.length - 1);
  return Math.max(1, Math.min(seen.length - 1, Math.round(CHANGE_SECONDS / step) || 1));
}

function cropOf(values: Float32Array, index: number): Float32Array {
  const length = values.length / CROPS.length;
  return values.slice(index * length, (index + 1) * length);
}

function motionOf(seen: readonly Seen[]): Pick<VideoFeatures, 'motion' | 'cellMotion'> {
  const cellMotion = meanChange(
    seen.map(({ glimpse }) => glimpse),
    lagOf(seen),
  );
  const motion = perCrop((_, index) =>
    Math.fround(cropOf(cellMotion, index).reduce((sum, one) => sum + one, 0) / GLIMPSE_CELLS / 255),
  );
  return { motion, cellMotion };
}

/** The cells of a glimpse whose centres lie in a box of the picture, or else the nearest one. */
export function cellsIn(box: Mark, picture: Size): number[] {
  const step = Math.min(picture.width, picture.height) / GLIMPSE_SIDE;
  const distances = Object.values(cropCorners(picture)).flatMap((corner) =>
    Array.from({ length: GLIMPSE_CELLS }, (_, cell) => {
      const x = (corner.x + ((cell % GLIMPSE_SIDE) + 0.5) * step) / picture.width;
      const y = (corner.y + (Math.floor(cell / GLIMPSE_SIDE) + 0.5) * step) / picture.height;
      return Math.max(0, box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
    }),
  );
  const nearest = Math.min(...distances);
  return distances.flatMap((distance, cell) => (distance === nearest ? [cell] : []));
}

/**
 * A mean alone would make a wave look like a raised hand, so each crop's mean is followed by its mean change.
 * That tells how much moved, but not in which direction.
 */
export function poolFrames(seen: readonly Seen[]): VideoFeatures {
  const outputs = seen.map(({ output }) => output);
  const [level, change] = [mean(outputs), meanChange(outputs, lagOf(seen))];
  const crops = perCrop((_, index) => {
    const joined = new Float32Array((2 * level.length) / CROPS.length);
    joined.set(cropOf(level, index));
    joined.set(cropOf(change, index), joined.length / 2);
    return joined;
  });
  return { ...crops, ...motionOf(seen) };
}

export function clipFeatures(output: Float32Array, seen: readonly Seen[]): VideoFeatures {
  return { ...perCrop((_, index) => cropOf(output, index)), ...motionOf(seen) };
}
