import { format, max, select, sum, type Selection } from 'd3';
import { logitOf, type Term } from '../votes/forecast';
import type { ChartTable } from './chart-table';
import { moveFocusByArrows, nameChart, percent, signed, tenths, textWidth, wrapped } from './marks';

type Group = Selection<SVGGElement, unknown, null, undefined>;

export const WEIGHT_COLOURS = { negative: '#2f7fe0', positive: '#e69500' };
const FAINTEST = 0.08;
const LINE_HEIGHT = 1.15;
/** Under the figure, for its summary or for the weight that is pointed at. */
const FOOT_LINES = 2;

export interface WeightsFigure {
  terms: readonly Term[];
  /** Null for a model that has none. */
  intercept: number | null;
  /** With a pair, the terms have values, and the lines show contributions. */
  pair?: {
    voter: string;
    candidate: string;
    probability: number;
    /** The voter's logits for the other candidates, where the probability depends on them. */
    rivalLogits?: number[];
  };
}

export interface WeightsOptions extends WeightsFigure {
  name: string;
  width: number;
  fontSize: number;
  /** In pixels. No label is smaller. */
  leastFont?: number;
  /** With this the figure is brief: it keeps to this height where its rows allow, and speaks of no logits. */
  height?: number;
  /** The labels of the terms to light up. */
  lit?: readonly string[];
}

interface Row {
  term: Term;
  /** The weight, or the pair's contribution. */
  amount: number;
  lines: string[];
  y: number;
}

const amountOf = ({ weight, value = 1 }: Term): number => weight * value;

function describe(term: Term): string {
  const { side, label, weight, value } = term;
  const subject = `${{ voter: 'Voter', candidate: 'Candidate', role: 'Voter’s role' }[side]}, ${label}: weight ${signed(weight)}`;
  return value === undefined ? subject : `${subject} × ${value.toFixed(3)} = ${signed(amountOf(term))}`;
}

function summaryOf({ terms, intercept, pair }: WeightsFigure): string {
  if (!pair) return intercept === null ? '' : `Intercept ${signed(intercept)}`;
  const parts = intercept === null ? '' : `${signed(logitOf(terms, 0))} and intercept ${signed(intercept)} `;
  const rivals = pair.rivalLogits ? `, against the others’ ${pair.rivalLogits.map(signed).join(', ')}` : '';
  return `Sum ${parts}= logit ${signed(logitOf(terms, intercept ?? 0))}${rivals}: ${percent(pair.probability)} that ${pair.voter} votes for ${pair.candidate}`;
}

function briefSummaryOf({ pair }: WeightsFigure): string {
  return pair
    ? `By these alone, ${percent(pair.probability)} that ${pair.voter} votes for ${pair.candidate}.`
    : 'A stronger line weighs more.';
}

/** Returns the height that it took. */
function writeLines(parent: Group, lines: readonly string[], x: number, top: number, size: number): number {
  lines.forEach((line, index) => {
    const y = top + size * LINE_HEIGHT * (index + 0.8);
    // The space keeps the words apart for whoever reads the chart's text.
    parent
      .append('text')
      .attr('x', tenths(x))
      .attr('y', tenths(y))
      .text(index < lines.length - 1 ? `${line} ` : line);
  });
  return lines.length * size * LINE_HEIGHT;
}

function layOutColumns(
  { terms, height: allowed }: WeightsOptions,
  room: number,
  size: number,
  top: number,
): { rows: Row[]; bottom: number } {
  const columns = [false, true].map((right) =>
    terms
      .filter(({ side }) => (side === 'candidate') === right)
      .map((term) => ({
        term,
        amount: amountOf(term),
        lines: wrapped(term.side === 'role' ? `as ${term.label}` : term.label, room, size),
      })),
  );
  const heightOf = ({ lines }: Pick<Row, 'lines'>): number =>
    size * (lines.length * LINE_HEIGHT + (allowed ? 0.1 : 0.55));
  const wanted = allowed ? allowed - top - size * LINE_HEIGHT * FOOT_LINES - 1 : size * 21;
  const height = Math.max(wanted, ...columns.map((column) => sum(column, heightOf)));
  const rows = columns.flatMap((column) => {
    const spare = (height - sum(column, heightOf)) / column.length;
    let y = top;
    return column.map((row) => ({ ...row, y: (y += heightOf(row) + spare) - (heightOf(row) + spare) / 2 }));
  });
  return { rows, bottom: top + height };
}

/**
 * The paper's Figure 6: the voter's features on the left and the candidate's on the right, each with a
 * line to 0 (no vote) if it is negative and to 1 (a vote) if it is positive, more opaque the larger it is.
 */
export function drawVoteWeights(svg: SVGSVGElement, options: WeightsOptions): void {
  const { name, width, fontSize, leastFont = 0, pair, lit = [] } = options;
  const brief = options.height !== undefined;
  const root = select(svg);
  const size = Math.max(leastFont, fontSize * (width < fontSize * 30 ? 0.82 : 0.9));
  const numberRoom = pair ? size * (brief ? 3.7 : 4.7) : 0;
  const numeral = brief ? format('+.2f') : signed;
  const longest = max(options.terms, ({ label }) => textWidth(label, size)) ?? 0;
  const room = Math.min(
    Math.max(longest, size * 6),
    size * 14,
    Math.max(size * 7.8, width * (width < size * 36 ? 0.27 : 0.33) - numberRoom),
  );
  const top = size * (brief ? 1.3 : 1.8);
  const { rows, bottom } = layOutColumns(options, room, size, top);
  const radius = size * 1.25;
  const outcomeY = (outcome: number): number => top + (bottom - top) * (outcome ? 0.7 : 0.3);
  const largest = max(rows, ({ amount }) => Math.abs(amount)) || 1;

  root.attr('font-size', tenths(size)).style('fill', 'var(--ink)').selectChildren('.notes').remove();
  const marks = root.selectAll<SVGGElement, Row>('g.weight').data(rows).join('g').attr('class', 'weight');
  marks.attr('role', 'img').attr('aria-label', ({ term }) => describe(term));
  marks.each(function ({ term, amount, lines, y }) {
    const mark = select<SVGGElement, unknown>(this);
    const right = term.side === 'candidate';
    const at = (x: number): number => (right ? width - x : x);
    mark
      .attr('text-anchor', right ? 'start' : 'end')
      .selectChildren()
      .remove();
    mark.append('title').text(describe(term));
    const path = `M${tenths(at(room + numberRoom + size * 0.5))},${tenths(y)}L${tenths(width / 2)},${tenths(outcomeY(Number(amount > 0)))}`;
    const addLine = (
      role: string,
      colour: string,
      thickness: number,
    ): Selection<SVGPathElement, unknown, null, undefined> =>
      mark
        .append('path')
        .attr('class', role)
        .attr('d', path)
        .attr('stroke', colour)
        .attr('stroke-width', tenths(thickness));
    if (amount !== 0) {
      addLine('halo', 'transparent', size * 0.8);
      addLine('line', WEIGHT_COLOURS[amount > 0 ? 'positive' : 'negative'], size * 0.28)
        .attr('stroke-linecap', 'round')
        .attr('stroke-opacity', (FAINTEST + ((1 - FAINTEST) * Math.abs(amount)) / largest).toFixed(3));
    }
    const isLit = lit.includes(term.label);
    mark.classed('lit', isLit).attr('font-weight', isLit ? 700 : null);
    mark.style('fill', isLit ? 'var(--accent)' : amount === 0 ? 'var(--muted)' : 'var(--ink)');
    writeLines(mark, lines, at(room), y - (lines.length * size * LINE_HEIGHT) / 2, size);
    if (pair)
      writeLines(
        mark.append('g').attr('class', 'amount').attr('font-weight', 650),
        [amount ? numeral(amount) : '0'],
        at(room + numberRoom),
        y - (size * LINE_HEIGHT) / 2,
        size,
      );
  });
  moveFocusByArrows(marks);

  const notes = root.append('g').attr('class', 'notes').attr('text-anchor', 'middle');
  const headings = notes.append('g').attr('font-weight', 700);
  writeLines(headings.append('g').attr('text-anchor', 'end'), ['Voter'], room, 0, size);
  writeLines(headings.append('g').attr('text-anchor', 'start'), ['Candidate'], width - room, 0, size);
  for (const [outcome, meaning] of ['no vote', 'vote'].entries()) {
    const y = outcomeY(outcome);
    const circle = notes
      .append('circle')
      .attr('cx', tenths(width / 2))
      .attr('cy', tenths(y))
      .attr('r', tenths(radius));
    circle
      .attr('stroke', WEIGHT_COLOURS[outcome ? 'positive' : 'negative'])
      .attr('stroke-width', 3)
      .style('fill', 'var(--panel)');
    writeLines(
      notes
        .append('g')
        .attr('font-size', tenths(size * 1.4))
        .attr('font-weight', 700),
      [String(outcome)],
      width / 2,
      y - size * 0.8,
      size * 1.4,
    );
    const caption = notes
      .append('g')
      .attr('paint-order', 'stroke')
      .attr('stroke-width', 4)
      .style('stroke', 'var(--panel)')
      .style('fill', 'var(--muted)');
    writeLines(caption, [meaning], width / 2, outcome ? y + radius + 3 : y - radius - size * 1.4, size);
  }

  const summary = notes
    .append('g')
    .attr('class', 'summary')
    .attr('font-weight', pair ? 650 : 400);
  const summaryLines = wrapped((brief ? briefSummaryOf : summaryOf)(options), width, size);
  const summaryHeight = writeLines(summary, summaryLines, width / 2, bottom + size * 0.2, size);
  const readoutTop = bottom + (brief ? 0 : summaryHeight + size * 0.5);
  const readout = notes
    .append('g')
    .attr('class', 'readout')
    .attr('aria-hidden', true)
    .style('fill', 'var(--accent)');
  const read = (row?: Row): void => {
    readout.selectChildren().remove();
    summary.attr('visibility', brief && row ? 'hidden' : null);
    if (row)
      writeLines(
        readout.attr('font-weight', 650),
        wrapped(describe(row.term), width, size),
        width / 2,
        readoutTop,
        size,
      );
  };
  const readFocused = (): void =>
    read(rows[marks.nodes().findIndex((node) => node === svg.ownerDocument.activeElement)]);
  marks.on('pointerenter focus', (_, row) => read(row)).on('pointerleave blur', readFocused);
  readFocused();
  nameChart(root, {
    name,
    role: 'group',
    width,
    height: Math.ceil(readoutTop + size * LINE_HEIGHT * FOOT_LINES),
  });
}

export function voteWeightsTable({ terms, intercept, pair }: WeightsFigure): ChartTable {
  const forPair = <Cell>(...cells: Cell[]): Cell[] => (pair ? cells : []);
  return {
    columns: ['Feature', 'Of', 'Weight', ...forPair('Value', 'Contribution')],
    rows: [
      ...terms.map((term) => [
        term.label,
        term.side,
        term.weight,
        ...forPair(term.value ?? 0, amountOf(term)),
      ]),
      ...(intercept === null ? [] : [['Intercept', null, intercept, ...forPair(null, intercept)]]),
      ...forPair(['Logit', null, null, null, logitOf(terms, intercept ?? 0)]),
    ],
  };
}
