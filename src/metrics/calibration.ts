export interface Forecast {
  probability: number;
  happened: boolean;
}

/** The gap between mean probability and observed rate in bins of equal width, weighted by the bins' sizes. */
export function expectedCalibrationError(forecasts: readonly Forecast[], bins = 10): number {
  const gaps = new Array<number>(bins).fill(0);
  for (const { probability, happened } of forecasts) {
    const bin = Math.min(bins - 1, Math.floor(probability * bins));
    gaps[bin] = (gaps[bin] ?? 0) + probability - Number(happened);
  }
  return forecasts.length && gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / forecasts.length;
}
