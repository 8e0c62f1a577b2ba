import { quantile, select } from 'd3';
import { clipped, nameChart } from './marks';
import { timeMargins, timeScale } from './time-axis';

/** Below this, a change is sensor noise, and a still video should look still. */
const LEAST_FULL_SCALE = 0.004;
/** The top of the scale, so that one cut or one camera move does not flatten the rest. */
const FULL_SCALE_QUANTILE = 0.97;

export interface MotionSpan {
  /** On the timeline. */
  start: number;
  end: number;
  /** One for each row. */
  motion: number[];
}

export interface MotionLaneOptions {
  /** The parts of the picture: its crops, or the players in it. */
  rows: string[];
  colourOf: (row: string) => string;
  spans: MotionSpan[];
  duration: number;
  width: number;
  fontSize: number;
}

/** A row for each part of the picture, with a bar for each utterance as high as that part changes. */
export function drawMotionLane(
  svg: SVGSVGElement,
  { rows, colourOf, spans, duration, width, fontSize }: MotionLaneOptions,
): void {
  const x = timeScale(duration, width);
  const { left, right } = timeMargins(width);
  const rowHeight = Math.round(fontSize * 1.5);
  const height = rows.length * rowHeight + 1;
  const values = spans.flatMap(({ motion }) => motion);
  const fullScale = Math.max(LEAST_FULL_SCALE, quantile(values, FULL_SCALE_QUANTILE) ?? 0);
  const root = select(svg);
  nameChart(root, {
    name: `Movement in the picture over time: ${rows.join(', ')}`,
    role: 'img',
    width,
    height,
  });
  root.selectChildren().remove();
  for (const [place, name] of rows.entries()) {
    const row = root.append('g').attr('transform', `translate(0,${(place + 1) * rowHeight})`);
    const bars = spans.map(({ start, end, motion }) => {
      const top = Math.min(1, (motion[place] ?? 0) / fullScale) * (rowHeight - 3);
      return `M${x(start).toFixed(1)},0v${(-top).toFixed(1)}H${x(end).toFixed(1)}V0z`;
    });
    row
      .append('path')
      .attr('d', `M${left},0H${width - right}`)
      .style('stroke', 'var(--line)');
    row.append('path').attr('d', bars.join('')).style('fill', colourOf(name));
    row
      .append('text')
      .attr('y', -rowHeight / 2)
      .attr('dy', '0.35em')
      .attr('font-size', fontSize * 0.85)
      .style('fill', colourOf(name))
      .text(clipped(name, left - 4, fontSize * 0.85));
  }
}
