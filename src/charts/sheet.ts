import { select } from 'd3';
import type { Legend } from './legends';
import { BOLD, clipped, nameChart, textWidth, wrapped } from './marks';

export interface Captions {
  title: string;
  subject?: string | undefined;
  legend?: Legend | undefined;
}

/** In pixels. */
const SIZE = { margin: 20, gap: 12, title: 20, text: 14, narrowest: 420 };
const LINE_HEIGHT = 1.4;

/** Draws the captions around the room for a chart of this size, and returns where the chart goes. */
export function drawSheet(
  svg: SVGSVGElement,
  { title, subject, legend = {}, width, height }: Captions & { width: number; height: number },
): { x: number; y: number } {
  const { margin, gap, text: em } = SIZE;
  const room = Math.max(width, SIZE.narrowest);
  const root = select(svg);
  root.append('rect').attr('width', '100%').attr('height', '100%').style('fill', 'var(--panel)');
  let y = margin;

  const write = (text: string, x: number, size: number, colour: string) =>
    root
      .append('text')
      .attr('x', x)
      .attr('y', y + size)
      .attr('font-size', size)
      .style('fill', colour)
      .text(text);
  const paragraph = (text: string | undefined, size: number, colour: string, bold = false): void => {
    const widthSize = bold ? size * BOLD : size;
    for (const line of text ? wrapped(text, room, widthSize) : []) {
      write(clipped(line, room, widthSize), margin, size, colour).attr('font-weight', bold ? 700 : 400);
      y += size * LINE_HEIGHT;
    }
  };

  paragraph(title, SIZE.title, 'var(--ink)', true);
  paragraph(subject, em, 'var(--muted)');
  const place = { x: margin + (room - width) / 2, y: Math.round(y + gap) };
  y = place.y + height + (legend.swatches || legend.howToRead ? gap : 0);

  let x = 0;
  for (const { colour, name } of legend.swatches ?? []) {
    const span = textWidth(name, em) + 2 * em;
    if (x > 0 && x + span > room) [x, y] = [0, y + em * LINE_HEIGHT];
    root
      .append('path')
      .attr('d', `M${margin + x},${y + 2}h${em}v${em}h-${em}z`)
      .style('fill', colour);
    write(name, margin + x + 1.4 * em, em, 'var(--ink)');
    x += span;
  }
  if (x > 0) y += em * LINE_HEIGHT;
  paragraph(legend.howToRead, em, 'var(--muted)');

  nameChart(root, { name: title, role: 'group', width: room + 2 * margin, height: Math.ceil(y + margin) });
  return place;
}
