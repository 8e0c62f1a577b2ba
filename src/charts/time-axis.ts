import { scaleLinear, type ScaleLinear } from 'd3';

const NARROW = 900;

/** The margins that charts stacked under the timeline share, so that their times line up. */
export function timeMargins(width: number): { left: number; right: number } {
  return width < NARROW
    ? { left: Math.max(74, Math.round(width * 0.16)), right: 12 }
    : { left: Math.round(width * 0.15), right: Math.round(width * 0.115) };
}

export function timeScale(duration: number, width: number): ScaleLinear<number, number> {
  const { left, right } = timeMargins(width);
  return scaleLinear([0, duration], [left, width - right]).clamp(true);
}
