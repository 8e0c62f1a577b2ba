import { max, scaleBand, scaleLinear, select } from 'd3';
import { nameChart, tenths, textWidth, wrapped } from './marks';

const LINE_HEIGHT = 1.25;

export interface Column {
  value: number;
  /** Written above it. */
  text: string;
  colour: string;
}

export interface ColumnsOptions {
  name: string;
  groups: { label: string; note?: string; columns: Column[] }[];
  /** The value at the top, for charts that share a scale. The largest unless given. */
  most?: number;
  width: number;
  height: number;
  fontSize: number;
  /** In pixels. No label is smaller. */
  leastFont: number;
}

/** Groups of columns that rise from zero. Each bears its value, so there is no axis. */
export function drawColumns(svg: SVGSVGElement, options: ColumnsOptions): void {
  const { name, groups, width, height, leastFont } = options;
  const root = select(svg);
  const values = groups.map(({ label, columns }) => `${label} ${columns.map(({ text }) => text).join(', ')}`);
  nameChart(root, { name: `${name}: ${values.join('; ')}`, role: 'img', width, height });

  const x = scaleBand([...groups.keys()], [0, width])
    .padding(0.12)
    .paddingOuter(0);
  const longestWord = max(groups, ({ label }) => max(label.split(' '), (word) => textWidth(word, 1))) ?? 1;
  const size = Math.max(leastFont, Math.min(options.fontSize, x.step() / longestWord));
  // Where even the smallest labels would touch, every other one goes lower.
  const drop = size * longestWord > x.step() + 1 ? ['', ''] : [];
  const labels = groups.map(({ label }, place) => [
    ...(place % 2 ? drop : []),
    ...wrapped(label, x.step(), size),
  ]);
  const footLines = max(groups, ({ note }, place) => (labels[place]?.length ?? 0) + (note ? 1 : 0)) ?? 0;
  const floor = height - size * (LINE_HEIGHT * footLines + 0.4);
  const most = options.most ?? max(groups, ({ columns }) => max(columns, ({ value }) => value)) ?? 1;
  const y = scaleLinear([0, most], [floor, size * 1.4]);

  root.attr('font-size', tenths(size)).attr('text-anchor', 'middle').style('fill', 'var(--ink)');
  svg.replaceChildren();
  const write = (text: string, across: number, down: number) =>
    root.append('text').attr('x', tenths(across)).attr('y', tenths(down)).text(text);
  groups.forEach(({ note, columns }, place) => {
    const left = x(place) ?? 0;
    const within = scaleBand([...columns.keys()], [left, left + x.bandwidth()]).paddingInner(0.08);
    columns.forEach((column, at) => {
      const [start, top] = [within(at) ?? 0, y(column.value)];
      root
        .append('path')
        .attr(
          'd',
          `M${tenths(start)},${tenths(floor)}V${tenths(top)}h${tenths(within.bandwidth())}V${tenths(floor)}z`,
        )
        .style('fill', column.colour);
      write(column.text, start + within.bandwidth() / 2, top - size * 0.35).attr('font-weight', 650);
    });
    const lines = labels[place] ?? [];
    const writeUnder = (text: string, line: number) =>
      write(text, left + x.bandwidth() / 2, floor + size * LINE_HEIGHT * (line + 1));
    lines.forEach(writeUnder);
    if (note) writeUnder(note, lines.length).style('fill', 'var(--muted)');
  });
  root
    .append('path')
    .attr('d', `M0,${tenths(floor)}h${width}`)
    .style('stroke', 'var(--muted)');
}
