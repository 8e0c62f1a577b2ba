import { format, max, scaleLinear, select, type Selection } from 'd3';
import type { Comparison, Group } from '../analysis/compare/comparison';
import { MEASURES } from '../analysis/compare/question';
import { estimateInWords, titleOf, unitOf } from '../analysis/compare/wording';
import { LABELS } from '../analysis/label-counts';
import { styleOfLabel } from './label-shares';
import { BOLD, clipped, nameChart, textWidth } from './marks';

/** In ems. */
const SIZE = { row: 1.5, heading: 1.7, axis: 2, gap: 1.4, narrowestPanel: 10.5, dot: 0.33 };
const SMALL_TEXT = 0.85;
const WIDEST_NAMES = 0.5;

type Layer = Selection<SVGGElement, unknown, null, undefined>;

function write(
  layer: Layer,
  text: string,
  x: number,
  y: number,
  anchor = 'start',
): Selection<SVGTextElement, unknown, null, undefined> {
  return layer
    .append('text')
    .attr('x', x)
    .attr('y', y)
    .attr('dy', '0.35em')
    .attr('text-anchor', anchor)
    .text(text);
}

function rule(layer: Layer, [x1, x2]: number[], [y1, y2]: number[], opacity: number, thickness = 1): void {
  const line = layer
    .append('line')
    .attr('stroke', 'currentColor')
    .attr('stroke-opacity', opacity)
    .attr('stroke-width', thickness);
  for (const [name, value] of Object.entries({ x1, x2, y1, y2 })) line.attr(name, value ?? 0);
}

/** A panel for each measure, with a scale of its own from zero. A group of one game has a hollow dot. */
export function drawRateIntervals(
  element: SVGSVGElement,
  { question }: Comparison,
  groups: readonly Group[],
  { width, fontSize }: { width: number; fontSize: number },
): void {
  const em = fontSize * SMALL_TEXT;
  const measures: readonly string[] = MEASURES[question.of];
  const namesWidth = Math.min(WIDEST_NAMES * width, max(groups, ({ name }) => textWidth(name, em)) ?? 0);
  const fitting = Math.max(1, Math.floor((width - namesWidth) / (SIZE.narrowestPanel * em)));
  const bands = Math.ceil(measures.length / fitting);
  const across = Math.ceil(measures.length / bands);
  const panelWidth = (width - namesWidth - em) / across;
  const yOf = (row: number): number => (SIZE.heading + (row + 0.5) * SIZE.row) * em;
  const [top, bottom] = [yOf(-0.5), yOf(groups.length - 0.5)];
  const bandHeight = bottom + SIZE.axis * em;

  const svg = select(element).attr('font-size', em).attr('fill', 'currentColor');
  svg.selectChildren().remove();
  const name = `${titleOf(question)}: rates with 95% intervals`;
  nameChart(svg, { name, role: 'img', width, height: bands * bandHeight + em });
  write(
    svg.append('g'),
    clipped(`In ${unitOf(question)}`, width, em),
    width,
    bands * bandHeight + 0.2 * em,
    'end',
  );

  measures.forEach((measure, at) => {
    const [left, above] = [namesWidth + (at % across) * panelWidth, Math.floor(at / across) * bandHeight];
    const panel = svg.append('g').attr('transform', `translate(${left},${above})`);
    const highest = max(groups, ({ rates }) => max([rates[at]?.value, rates[at]?.high].map(Number))) || 0.1;
    const x = scaleLinear([0, highest], [SIZE.gap * em, panelWidth - 0.5 * em]).nice(3);
    write(panel, clipped(measure, panelWidth / BOLD + 2 * em, em), x(0) - 0.3 * em, 0.8 * em).attr(
      'font-weight',
      600,
    );
    for (const tick of x.ticks(3)) {
      rule(panel, [x(tick), x(tick)], [top, bottom], tick === 0 ? 0.5 : 0.15);
      const shown = format('~f')(question.per === 'minute' ? tick : 100 * tick);
      write(panel, shown, x(tick), bottom + 0.7 * em, 'middle').attr('font-size', 0.85 * em);
    }
    const label = LABELS.find((one) => one === measure);
    groups.forEach((group, row) => {
      const [y, estimate] = [yOf(row), group.rates[at]];
      if (at % across === 0) write(panel, clipped(group.name, namesWidth, em), 0.6 * em, y, 'end');
      if (!estimate || Number.isNaN(estimate.value)) return;
      const hasInterval = !Number.isNaN(estimate.low);
      rule(panel, x.range(), [y, y], 0.07);
      if (hasInterval) rule(panel, [x(estimate.low), x(estimate.high)], [y, y], 1, 1.5);
      const { rate, interval } = estimateInWords(estimate, question);
      panel
        .append('circle')
        .attr('cx', x(estimate.value))
        .attr('cy', y)
        .attr('r', SIZE.dot * em)
        .attr('stroke', 'currentColor')
        .attr('fill', hasInterval ? (label ? styleOfLabel(label).colour : 'currentColor') : 'transparent')
        .append('title')
        .text(`${group.name}, ${measure}: ${rate} ${interval}`.trim());
    });
  });
}
