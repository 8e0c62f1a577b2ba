import { ModelError } from './manifest';

/** A copy of `length` values of a graph's output, from `start`. */
export function valuesOf(
  outputs: Record<string, { data: unknown }>,
  name: string,
  start: number,
  length: number,
): Float32Array {
  const values = outputs[name]?.data;
  if (!(values instanceof Float32Array)) throw new ModelError(`The model has no fp32 output named ${name}.`);
  const some = values.slice(start, start + length);
  if (some.length < length || !some.every(Number.isFinite))
    throw new ModelError(`The model's ${name} are not numbers.`);
  return some;
}
