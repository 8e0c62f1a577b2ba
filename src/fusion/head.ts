import { perStrategy, type PerStrategy } from '../game/strategy';
import type { TextOutput } from '../strategy/text-output';
import type { Crops } from '../video/features';
import { dot } from './vectors';

export const VIDEO_MODES = ['video', 'context+video'] as const;
export type VideoMode = (typeof VIDEO_MODES)[number];
export type Probabilities = PerStrategy<number>;

/** `W_p · tanh(W_f · input)` for one strategy, with biases. */
export interface Layer {
  /** W_f, a row for each hidden unit. A layer that ignores video has rows only as long as the text embedding. */
  fuse: Float32Array;
  fuseBias: number[];
  /** W_p. */
  predict: number[];
  predictBias: number;
}

export interface Head {
  /** Null where nothing was clearly better than the text model's own answer. */
  layers: PerStrategy<Layer | null>;
  lambda: number;
  thresholds: Record<VideoMode, PerStrategy<number>>;
}

const SUREST = 1 - 1e-7;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function logitOf(probability: number): number {
  const clamped = Math.min(SUREST, Math.max(1 - SUREST, probability));
  return Math.log(clamped / (1 - clamped));
}

/** text ⊕ left ⊕ centre ⊕ right. */
export function headInput(embedding: Float32Array, { left, centre, right }: Crops): Float32Array {
  const input = new Float32Array(embedding.length + 3 * left.length);
  input.set(embedding);
  [left, centre, right].forEach((crop, place) => input.set(crop, embedding.length + place * left.length));
  return input;
}

export const columnsOf = ({ fuse, fuseBias }: Layer): number => fuse.length / fuseBias.length;

export function rowOf(layer: Layer, unit: number): Float32Array {
  const columns = columnsOf(layer);
  return layer.fuse.subarray(unit * columns, (unit + 1) * columns);
}

export function hiddenOf(layer: Layer, input: Float32Array): number[] {
  return layer.fuseBias.map((bias, unit) => Math.tanh(bias + dot(rowOf(layer, unit), input)));
}

export function outputOf({ predict, predictBias }: Layer, hidden: readonly number[]): number {
  return hidden.reduce((sum, value, unit) => sum + value * (predict[unit] as number), predictBias);
}

/** Equation 3, added to Base's logit: a head trained on a few games could never relearn what the text model knows. */
export function corrected(layer: Layer | null, base: number, input: Float32Array): number {
  return layer ? sigmoid(logitOf(base) + outputOf(layer, hiddenOf(layer, input))) : base;
}

/** Equation 4. One λ serves all six strategies, so a high one gives up context even where video adds nothing. */
export function blend(context: Probabilities, video: Probabilities, lambda: number): Probabilities {
  return perStrategy((strategy) => (1 - lambda) * context[strategy] + lambda * video[strategy]);
}

export function applyHead(
  { layers, lambda }: Pick<Head, 'layers' | 'lambda'>,
  { base, context }: Pick<TextOutput, 'base' | 'context'>,
  input: Float32Array,
): Record<VideoMode, Probabilities> {
  const video = perStrategy((strategy) => corrected(layers[strategy], base[strategy], input));
  return { video, 'context+video': blend(context, video, lambda) };
}
