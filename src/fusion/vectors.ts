// Training spends nearly all its time in these two loops. Both read as many numbers as `row` has.

/** In four sums, so that one addition need not wait for the last. */
export function dot(row: Float32Array, input: Float32Array): number {
  const { length } = row;
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let place = 0;
  for (; place + 3 < length; place += 4) {
    first += (row[place] as number) * (input[place] as number);
    second += (row[place + 1] as number) * (input[place + 1] as number);
    third += (row[place + 2] as number) * (input[place + 2] as number);
    fourth += (row[place + 3] as number) * (input[place + 3] as number);
  }
  for (; place < length; place++) first += (row[place] as number) * (input[place] as number);
  return first + second + third + fourth;
}

export function addScaled(row: Float32Array, factor: number, input: Float32Array): void {
  const { length } = row;
  for (let place = 0; place < length; place++) (row[place] as number) += factor * (input[place] as number);
}
