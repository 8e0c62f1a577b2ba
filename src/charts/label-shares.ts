import { max, select } from 'd3';
import { averageLength, LABELS, shareOf, type Group, type Label } from '../analysis/label-counts';
import { NO_STRATEGY } from '../game/strategy';
import type { ChartTable } from './chart-table';
import { NO_STRATEGY_COLOUR, STRATEGY_STYLE } from './palette';

/** In ems. Text is not measured, so that the chart can be drawn without a layout. */
const SIZE = { letter: 0.56, row: 1.9, bar: 1.55, legendRow: 1.6, swatch: 1.5, gap: 0.6 };
const SMALL_TEXT = 0.85;

export function styleOfLabel(label: Label): { colour: string; ink: string; mark: string } {
  return label === NO_STRATEGY
    ? { colour: NO_STRATEGY_COLOUR, ink: '#111111', mark: '∅' }
    : STRATEGY_STYLE[label];
}

export function labelSharesTable(groups: readonly Group[]): ChartTable {
  return {
    columns: ['Group', 'Label', 'Utterances', 'Average words', 'Share'],
    rows: groups.flatMap((group) =>
      LABELS.map((label) => [
        group.name,
        label,
        group.labels[label].count,
        averageLength(group, label),
        shareOf(group, label),
      ]),
    ),
  };
}

/** The paper's Figure 9, with a bar in place of each pie so that many groups can be compared. */
export function drawLabelShares(
  element: SVGSVGElement,
  groups: readonly Group[],
  { width, fontSize }: { width: number; fontSize: number },
): void {
  const em = fontSize * SMALL_TEXT;
  const svg = select(element).attr('font-size', em).attr('fill', 'currentColor');
  svg.selectChildren().remove();
  const write = (text: string, x: number, y: number, anchor: string, ink?: string): void => {
    svg
      .append('text')
      .attr('x', x)
      .attr('y', y)
      .attr('dy', '0.35em')
      .attr('text-anchor', anchor)
      .attr('fill', ink ?? null)
      .text(text);
  };
  const box = (label: Label, x: number, y: number, boxWidth: number, height: number, title: string): void => {
    svg
      .append('rect')
      .attr('x', x)
      .attr('y', y - height / 2)
      .attr('width', boxWidth)
      .attr('height', height)
      .attr('rx', 2)
      .attr('fill', styleOfLabel(label).colour)
      .append('title')
      .text(title);
  };
  const widthOf = (text: string): number => text.length * SIZE.letter * em;

  const letters = Math.floor((0.32 * width) / (SIZE.letter * em));
  const shortened = (name: string): string =>
    name.length > letters ? `${name.slice(0, letters - 1)}…` : name;
  const left = (max(groups, ({ name }) => widthOf(shortened(name))) ?? 0) + 2 * SIZE.gap * em;
  groups.forEach((group, row) => {
    const y = (row + 0.6) * SIZE.row * em;
    write(shortened(group.name), left - SIZE.gap * em, y, 'end');
    let x = left;
    for (const label of LABELS.filter((one) => shareOf(group, one) > 0)) {
      const share = shareOf(group, label);
      const [length, percent] = [share * (width - left), `${Math.round(100 * share)}%`];
      const { mark, ink } = styleOfLabel(label);
      box(label, x, y, Math.max(0.5, length - 1), SIZE.bar * em, `${group.name}, ${label}: ${percent}`);
      const caption = [`${mark} ${percent}`, mark].find((text) => widthOf(text) + 0.4 * em < length);
      if (caption) write(caption, x + length / 2, y, 'middle', ink);
      x += length;
    }
  });

  let [x, y] = [0, (groups.length + 0.8) * SIZE.row * em];
  for (const label of LABELS) {
    const [swatch, { mark, ink }] = [SIZE.swatch * em, styleOfLabel(label)];
    const length = swatch + widthOf(label) + 2 * SIZE.gap * em;
    if (x > 0 && x + length > width) [x, y] = [0, y + SIZE.legendRow * em];
    box(label, x, y, swatch, 1.3 * em, label);
    write(mark, x + swatch / 2, y, 'middle', ink);
    write(label, x + swatch + 0.3 * em, y, 'start');
    x += length;
  }
  svg
    .attr('width', width)
    .attr('height', y + em)
    .attr('viewBox', `0 0 ${width} ${y + em}`);
}
