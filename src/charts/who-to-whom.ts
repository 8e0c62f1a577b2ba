import { cross, max, scaleSqrt, select, type BaseType, type Selection } from 'd3';
import {
  EXCHANGE_KINDS,
  keyOfDirection,
  type Direction,
  type Exchange,
  type ExchangeKind,
} from '../analysis/who-to-whom';
import { counted } from '../game/wording';
import type { ChartTable } from './chart-table';
import { BOLD, clipped, moveFocusByArrows, nameChart, onPress, textWidth } from './marks';
import { STRATEGY_STYLE } from './palette';

export interface WhoToWhomOptions {
  names: readonly string[];
  exchanges: readonly Exchange[];
  width: number;
  fontSize: number;
  colourOf: (name: string) => string;
  /** The names of the players to light up. */
  lit?: readonly string[];
  selected?: Direction | undefined;
  onSelect?: (direction: Direction) => void;
}

type Group = Selection<SVGGElement, unknown, null, undefined>;

/** Each has the colour and the mark of the strategy that it mostly goes with. */
const KINDS: Record<ExchangeKind, { noun: string; colour: string; ink: string; mark: string }> = {
  accuse: { noun: 'accusation', ...STRATEGY_STYLE.Accusation },
  defend: { noun: 'defence', ...STRATEGY_STYLE.Defense },
  ask: { noun: 'question', ...STRATEGY_STYLE.Interrogation },
};
/** In ems. */
const SIZE = { pill: 1.75, pillHeight: 1.25, gap: 0.15, legendRow: 1.9, tallestHeading: 5, widestCell: 9 };
const SMALL_TEXT = 0.85;
const PILL_TEXT = 0.88;
const WIDEST_NAMES = 0.22;
/** A heading that would be cut to fewer ems than this is turned on its side instead. */
const NARROWEST_HEADING = 4.4;
const DEEPEST_TINT = 0.4;
const LIT_OPACITY = 0.12;
const drawnAs = new WeakMap<Element, string>();

interface Layout {
  em: number;
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
  /** The headings of the columns stand on their side. */
  turned: boolean;
  /** A cell's counts are one above the other. */
  stacked: boolean;
}

const kindsIn = (exchange: Exchange): ExchangeKind[] =>
  EXCHANGE_KINDS.filter((kind) => exchange[kind].length > 0);

function layOut({ names, exchanges, width, fontSize }: WhoToWhomOptions): Layout {
  const em = fontSize * SMALL_TEXT;
  const longest = max(names, (name) => textWidth(name, em * BOLD)) ?? 0;
  const left = Math.min(Math.max(longest, 4 * em), WIDEST_NAMES * width) + 0.5 * em;
  const cellWidth = Math.min(SIZE.widestCell * em, (width - left) / names.length);
  const turned = cellWidth < Math.min(longest, NARROWEST_HEADING * em);
  const stacked = cellWidth < EXCHANGE_KINDS.length * SIZE.pill * em;
  const top = turned ? Math.min(longest, SIZE.tallestHeading * em) + 0.6 * em : 1.7 * em;
  const mostKinds = max(exchanges, (exchange) => kindsIn(exchange).length) || 1;
  const cellHeight = (stacked ? mostKinds * SIZE.pillHeight + 0.3 : 2) * em;
  return { em, left, top, cellWidth, cellHeight, turned, stacked };
}

function write(
  parent: Group,
  text: string,
  x: number,
  y: number,
): Selection<SVGTextElement, unknown, null, undefined> {
  return parent.append('text').attr('x', x).attr('y', y).attr('dy', '0.35em').text(text);
}

function drawPill(
  parent: Group,
  kind: ExchangeKind,
  text: string,
  x: number,
  y: number,
  width: number,
  em: number,
): void {
  const height = (SIZE.pillHeight - 0.1) * em;
  parent
    .append('rect')
    .attr('x', x - width / 2)
    .attr('y', y - height / 2)
    .attr('width', width)
    .attr('height', height)
    .attr('rx', 0.3 * em)
    .attr('fill', KINDS[kind].colour);
  write(parent, text, x, y)
    .attr('text-anchor', 'middle')
    .attr('font-size', Math.min(PILL_TEXT * em, (width - 1) / textWidth(text, BOLD)))
    .attr('font-weight', 650)
    .attr('fill', KINDS[kind].ink);
}

function drawHeadings(parent: Group, { names, colourOf, lit }: WhoToWhomOptions, layout: Layout): void {
  const { em, left, top, cellWidth, cellHeight, turned } = layout;
  const heading = (name: string, room: number, x: number, y: number): ReturnType<typeof write> => {
    const text = write(parent, clipped(name, room, em * BOLD), x, y).attr('font-weight', 650);
    text.style('fill', colourOf(name)).append('title').text(name);
    return text;
  };
  write(parent, 'by ↓ to →', 0, top - 0.85 * em)
    .attr('font-size', PILL_TEXT * em)
    .style('fill', 'var(--muted)');
  names.forEach((name, place) => {
    if (lit?.includes(name))
      parent
        .append('path')
        .attr('class', 'lit')
        .attr('d', `M0,${top + place * cellHeight}H${left + names.length * cellWidth}v${cellHeight}H0z`)
        .attr('fill-opacity', LIT_OPACITY)
        .style('fill', colourOf(name));
    heading(name, left - 0.4 * em, 0, top + (place + 0.5) * cellHeight);
    const x = left + (place + 0.5) * cellWidth;
    if (turned)
      heading(name, top - 0.5 * em, 0, 0).attr('transform', `translate(${x},${top - 0.4 * em}) rotate(-90)`);
    else heading(name, cellWidth, x, top - 0.85 * em).attr('text-anchor', 'middle');
  });
}

function drawLegend(parent: Group, y: number, em: number): void {
  let x = 0;
  for (const kind of EXCHANGE_KINDS) {
    const { mark, noun } = KINDS[kind];
    drawPill(parent, kind, mark, x + 0.65 * em, y, 1.3 * em, em);
    write(parent, `${noun}s`, x + 1.6 * em, y);
    x += textWidth(`${noun}s`, em) + 2.2 * em;
  }
}

function drawCell(cell: Group, exchange: Exchange, layout: Layout): void {
  const { em, cellWidth, cellHeight, stacked } = layout;
  const box = (): Selection<SVGRectElement, unknown, null, undefined> =>
    cell
      .append('rect')
      .attr('x', 1)
      .attr('y', 1)
      .attr('width', Math.max(0, cellWidth - 2))
      .attr('height', cellHeight - 2)
      .attr('rx', 3);
  box().style('fill', 'var(--raised)');
  box().attr('class', 'tint').attr('fill', KINDS.accuse.colour);
  const kinds = kindsIn(exchange);
  const step = Math.min((SIZE.pill + 0.6) * em, (cellWidth - 4) / (stacked ? 1 : kinds.length));
  kinds.forEach((kind, place) => {
    const offset = place - (kinds.length - 1) / 2;
    const x = cellWidth / 2 + (stacked ? 0 : offset * step);
    const y = cellHeight / 2 + (stacked ? offset * SIZE.pillHeight * em : 0);
    const text = `${KINDS[kind].mark}${exchange[kind].length}`;
    drawPill(cell, kind, text, x, y, Math.max(2, step - (stacked ? 0 : SIZE.gap * em)), em);
  });
  box().attr('class', 'edge').attr('fill', 'none').attr('stroke-width', 2);
  cell.append('title').text(describe(exchange));
}

function describe(exchange: Exchange): string {
  const counts = kindsIn(exchange).map((kind) => counted(exchange[kind].length, KINDS[kind].noun));
  return `${exchange.speaker} to ${exchange.target}: ${counts.join(', ') || 'nothing'}`;
}

/** Up and down stay in their column, and step over a player's own cell. */
function moveFocusInColumns(cells: Selection<SVGGElement, Exchange, BaseType, unknown>): void {
  cells.on('keydown.column', function (event: KeyboardEvent, { target }) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const column = cells.filter((other) => other.target === target).nodes();
    const next = column.at((column.indexOf(this) + step) % column.length);
    this.setAttribute('tabindex', '-1');
    next?.setAttribute('tabindex', '0');
    next?.focus();
  });
}

/** A row for each speaker and a column for each target. The deeper a cell's tint, the more accusations. */
export function drawWhoToWhom(svg: SVGSVGElement, options: WhoToWhomOptions): void {
  const { names, exchanges, width, selected, onSelect } = options;
  const layout = layOut(options);
  const { em, left, top, cellWidth, cellHeight } = layout;
  const root = select(svg).attr('font-size', em).style('fill', 'var(--ink)');
  const layer = (name: string): Group => {
    const found = root.select<SVGGElement>(`.${name}`);
    return found.empty() ? root.append('g').attr('class', name) : found;
  };

  const bottom = top + names.length * cellHeight;
  const frame = layer('frame').attr('aria-hidden', true);
  frame.selectChildren().remove();
  drawHeadings(frame, options, layout);
  drawLegend(frame, bottom + (SIZE.legendRow * em) / 2, em);

  const known = new Map(exchanges.map((exchange) => [keyOfDirection(exchange), exchange]));
  const all = cross(names, names, (speaker, target) => ({ speaker, target }))
    .filter(({ speaker, target }) => speaker !== target)
    .map((pair): Exchange => known.get(keyOfDirection(pair)) ?? { ...pair, accuse: [], defend: [], ask: [] });
  const tint = scaleSqrt([0, Math.max(3, max(all, ({ accuse }) => accuse.length) ?? 0)], [0, DEEPEST_TINT]);
  const isSelected = ({ speaker, target }: Direction): boolean =>
    selected?.speaker === speaker && selected.target === target;

  // Joined, not drawn anew, so that a cell keeps the focus while the game plays.
  const cells = layer('cells')
    .selectChildren<SVGGElement, Exchange>()
    .data(all, keyOfDirection)
    .join((entering) => entering.append('g').attr('class', 'cell').attr('role', 'button'))
    .attr('transform', ({ speaker, target }) => {
      return `translate(${left + names.indexOf(target) * cellWidth},${top + names.indexOf(speaker) * cellHeight})`;
    })
    .attr('aria-label', describe)
    .attr('aria-pressed', isSelected)
    .call(onPress, (exchange: Exchange) => onSelect?.(exchange))
    .each(function (exchange) {
      // A cell that is drawn again between a press and its release would lose the click.
      const look = JSON.stringify([describe(exchange), layout]);
      if (drawnAs.get(this) === look) return;
      drawnAs.set(this, look);
      this.replaceChildren();
      drawCell(select(this), exchange, layout);
    });
  cells.select('.tint').attr('fill-opacity', ({ accuse }) => tint(accuse.length));
  cells.select('.edge').style('stroke', (exchange) => (isSelected(exchange) ? 'var(--ink)' : null));
  moveFocusInColumns(cells);
  moveFocusByArrows(cells, isSelected);

  const name =
    'Who to whom: accusations, defences and questions, by the player of each row to that of each column';
  nameChart(root, { name, role: 'group', width, height: Math.ceil(bottom + SIZE.legendRow * em) });
}

export function whoToWhomTable(exchanges: readonly Exchange[], timeOf: (line: number) => string): ChartTable {
  return {
    columns: ['By', 'To', 'Accusations', 'Defences', 'Questions', 'First accusation'],
    rows: exchanges.map(({ speaker, target, accuse, defend, ask }) => [
      speaker,
      target,
      accuse.length,
      defend.length,
      ask.length,
      accuse[0] === undefined ? null : timeOf(accuse[0]),
    ]),
  };
}
