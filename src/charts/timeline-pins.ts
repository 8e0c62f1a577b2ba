import type { ScaleLinear, Selection } from 'd3';
import { tenths } from './marks';
import type { Lane } from './timeline-data';

/** A numbered mark under the timeline's lanes, tied to one utterance. */
export interface Pin {
  utterance: number;
  title: string;
  onSelect: () => void;
}

interface PinLayout {
  x: ScaleLinear<number, number>;
  lanes: readonly Lane[];
  laneHeight: number;
  fontSize: number;
}

/** Of the font's size. */
const [RADIUS, STALK] = [0.58, 0.3];

export const pinsHeight = (fontSize: number): number => fontSize * (2 * RADIUS + STALK);

/** Moves ascending places apart, since turning points often come line after line, and keeps them under `end`. */
export function spacedOut(places: readonly number[], gap: number, end: number): number[] {
  let previous = -Infinity;
  return places.map(
    (place, index) =>
      (previous = Math.min(Math.max(place, previous + gap), end - gap * (places.length - 1 - index))),
  );
}

export function drawPins(
  layer: Selection<SVGGElement, unknown, null, undefined>,
  pins: readonly Pin[],
  { x, lanes, laneHeight, fontSize }: PinLayout,
): void {
  const [radius, top] = [fontSize * RADIUS, lanes.length * laneHeight];
  const middle = top + fontSize * STALK + radius;
  const placed = pins
    .flatMap((pin, index) =>
      lanes.flatMap(({ marks }, lane) => {
        const mark = marks.find((one) => one.index === pin.utterance);
        return mark ? { ...pin, number: index + 1, lane, left: x(mark.start) + 1 } : [];
      }),
    )
    .sort((one, other) => one.left - other.left);
  const heads = spacedOut(
    placed.map(({ left }) => left),
    radius * 2 + 2,
    x.range()[1] ?? 0,
  );
  layer
    .attr('text-anchor', 'middle')
    .attr('font-weight', 700)
    .attr('font-size', tenths(fontSize * 0.8));
  placed.forEach(({ title, onSelect, number, lane, left }, place) => {
    const head = tenths(heads[place] ?? left);
    const pin = layer.append('g').attr('class', 'pin').style('cursor', 'pointer').on('click', onSelect);
    pin.append('title').text(title);
    pin
      .append('path')
      .attr(
        'd',
        `M${tenths(left)},${tenths((lane + 1) * laneHeight - 2)}V${tenths(top - 2)}L${head},${tenths(middle - radius)}`,
      )
      .attr('fill', 'none')
      .attr('stroke-width', 1.5)
      .style('stroke', 'var(--accent)');
    pin
      .append('circle')
      .attr('cx', head)
      .attr('cy', tenths(middle))
      .attr('r', tenths(radius))
      .style('fill', 'var(--accent)');
    pin
      .append('text')
      .attr('x', head)
      .attr('y', tenths(middle))
      .attr('dy', '0.35em')
      .style('fill', 'var(--on-accent)')
      .text(number);
  });
}
