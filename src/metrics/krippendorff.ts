/** Ordered pairs of values that differ. */
function differingPairs<Value>(values: readonly Value[]): number {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].reduce((pairs, count) => pairs - count ** 2, values.length ** 2);
}

/**
 * Krippendorff's alpha for nominal data. Each unit lists the values that it was given, by however many coders.
 * Null where alpha is undefined: no unit was coded twice, or only one value was ever used.
 */
export function nominalAlpha<Value>(units: readonly (readonly Value[])[]): number | null {
  const pairable = units.filter((values) => values.length > 1);
  const all = pairable.flat();
  const observed = pairable.reduce((sum, values) => sum + differingPairs(values) / (values.length - 1), 0);
  const expected = differingPairs(all);
  return expected === 0 ? null : 1 - ((all.length - 1) * observed) / expected;
}
