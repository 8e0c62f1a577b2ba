export function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function weightedMean(
  parts: readonly (readonly [vector: Float32Array, weight: number])[],
): Float32Array {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0) || 1;
  const mean = new Float32Array(parts[0]?.[0].length ?? 0);
  for (const [vector, weight] of parts)
    for (let at = 0; at < mean.length; at++)
      mean[at] = (mean[at] ?? 0) + ((vector[at] ?? 0) * weight) / total;
  return mean;
}

export function rowsOf(values: Float32Array, width: number): Float32Array[] {
  return Array.from({ length: values.length / width }, (_, row) =>
    values.subarray(row * width, (row + 1) * width),
  );
}
