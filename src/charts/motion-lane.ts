import { quantile, select } from 'd3';
import { CROPS, type PerCrop } from '../video/features';
import { timeMargins, timeScale } from './time-axis';

/** Below this, a change is sensor noise, and a still video should look still. */
const LEAST_FULL_SCALE = 0.004;
/** The top of the scale, so that one cut or one camera move does not flatten the rest. */
const FULL_SCALE_QUANTILE = 0.97;

export interface MotionSpan {
  /** On the timeline. */
  start: number;
  end: number;
  motion: PerCrop<number>;
}

export interface MotionLaneOptions {
  spans: MotionSpan[];
  duration: number;
  width: number;
  fontSize: number;
}

/** A row for each crop, with a bar for each utterance as high as its picture changes. */
export function drawMotionLane(
  svg: SVGSVGElement,
  { spans, duration, width, fontSize }: MotionLaneOptions,
): void {
  const x = timeScale(duration, width);
  const { left, right } = timeMargins(width);
  const rowHeight = Math.round(fontSize * 1.5);
  const height = CROPS.length * rowHeight + 1;
  const values = spans.flatMap(({ motion }) => Object.values(motion));
  const fullScale = Math.max(LEAST_FULL_SCALE, quantile(values, FULL_SCALE_QUANTILE) ?? 0);
  const root = select(svg)
    .attr('role', 'img')
    .attr('aria-label', 'Movement in the left, centre and right of the picture over time')
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', `0 0 ${width} ${height}`);
  root.selectChildren().remove();
  for (const [place, crop] of CROPS.entries()) {
    const row = root.append('g').attr('transform', `translate(0,${(place + 1) * rowHeight})`);
    const bars = spans.map(({ start, end, motion }) => {
      const top = Math.min(1, motion[crop] / fullScale) * (rowHeight - 3);
      return `M${x(start).toFixed(1)},0v${(-top).toFixed(1)}H${x(end).toFixed(1)}V0z`;
    });
    row
      .append('path')
      .attr('d', `M${left},0H${width - right}`)
      .style('stroke', 'var(--line)');
    row.append('path').attr('d', bars.join('')).style('fill', 'var(--accent)');
    row
      .append('text')
      .attr('y', -rowHeight / 2)
      .attr('dy', '0.35em')
      .attr('font-size', fontSize)
      .style('fill', 'var(--ink)')
      .text(crop.charAt(0).toUpperCase() + crop.slice(1));
  }
}
