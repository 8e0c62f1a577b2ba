import { mean } from 'd3';
import { columnsOf, type Layer } from './head';

/** Added to each variance, as a share of the average, so that an almost constant feature is not blown up. */
const VARIANCE_FLOOR = 0.1;

export interface Scaling {
  centre: Float64Array;
  scale: Float64Array;
}

function columnMeans(
  rows: readonly Float32Array[],
  valueOf: (value: number, column: number) => number = (value) => value,
): Float64Array {
  const means = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    for (let column = 0; column < means.length; column++) {
      (means[column] as number) += valueOf(row[column] as number, column) / rows.length;
    }
  }
  return means;
}

/**
 * Standardises the inputs, then gives text and video the same total variance, however many numbers each has.
 */
export function fitScaling(inputs: readonly Float32Array[], textColumns: number): Scaling {
  const centre = columnMeans(inputs);
  const variance = columnMeans(inputs, (value, column) => (value - (centre[column] as number)) ** 2);
  const scale = new Float64Array(centre.length);
  for (const [first, end] of [
    [0, textColumns],
    [textColumns, centre.length],
  ]) {
    const block = variance.subarray(first, end);
    const floor = VARIANCE_FLOOR * (mean(block) ?? 0);
    // Below this, as in a still picture, what varies is rounding.
    if (floor < 1e-12) continue;
    const total = block.reduce((sum, value) => sum + value / (value + floor), 0);
    scale.set(
      block.map((value) => 1 / Math.sqrt((value + floor) * total)),
      first,
    );
  }
  return { centre, scale };
}

export function scaled({ centre, scale }: Scaling, input: Float32Array): Float32Array {
  return input.map((value, column) => (value - (centre[column] as number)) * (scale[column] as number));
}

/** Folds the scaling into the weights, so that the layer reads raw inputs. */
export function unscaled({ centre, scale }: Scaling, layer: Layer): Layer {
  const columns = columnsOf(layer);
  const fuse = layer.fuse.map((weight, place) => weight * (scale[place % columns] as number));
  const fuseBias = layer.fuseBias.map((bias, unit) =>
    fuse
      .subarray(unit * columns, (unit + 1) * columns)
      .reduce((sum, weight, column) => sum - weight * (centre[column] as number), bias),
  );
  return { ...layer, fuse, fuseBias };
}
