import { select, type ScaleLinear, type Selection } from 'd3';
import { formatTime, type Clock } from '../game/clock';
import { NO_STRATEGY, STRATEGIES } from '../game/strategy';
import { BOLD, clipped, textWidth } from './marks';
import { NO_STRATEGY_COLOUR, playerColour, STRATEGY_STYLE } from './palette';
import { timeMargins, timeScale } from './time-axis';
import type { Lane } from './timeline-data';
import { drawPins, pinsHeight, type Pin } from './timeline-pins';

type Group = Selection<SVGGElement, unknown, null, undefined>;

const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];
const NARROWEST_MARK = 4;
/** Of the font's size. */
const [LEAST_LANE, MOST_LANE, AXIS_HEIGHT, LEGEND_TEXT, LEGEND_LINE] = [0.9, 3.2, 1.3, 0.8, 1.2];

export interface TimelineOptions {
  lanes: Lane[];
  clock: Clock;
  width: number;
  fontSize: number;
  /** The lanes share what this leaves, as far as they stay readable. */
  height: number;
  /** With this, roles and true votes are shown beside the lanes, as in the paper's Figure 1. */
  predictedVoteOf?: (name: string) => string | null;
  /** With this, even if it is empty, there is room under the lanes for numbered pins. */
  pins?: readonly Pin[];
}

export interface TimelineLayout {
  x: ScaleLinear<number, number>;
  laneHeight: number;
}

interface LegendEntry {
  name: string;
  colour: string;
  ink: string;
  mark: string;
  left: number;
  row: number;
}

function legendOf({ width, fontSize }: TimelineOptions): LegendEntry[] {
  let [next, row] = [0, 0];
  return [
    ...STRATEGIES.map((name) => ({ name, ...STRATEGY_STYLE[name] })),
    { name: NO_STRATEGY, colour: NO_STRATEGY_COLOUR, ink: '', mark: '' },
  ].map((entry) => {
    const span = fontSize * 1.6 + textWidth(entry.name, fontSize * LEGEND_TEXT * 0.85);
    if (next + span > width && next > 0) [next, row] = [0, row + 1];
    const left = next;
    next += span + fontSize * 0.3;
    return { ...entry, left, row };
  });
}

/** What lies under the lanes: the pins, the times and the legend. */
function footHeight(options: TimelineOptions): number {
  const { fontSize, pins } = options;
  const legendRows = (legendOf(options).at(-1)?.row ?? 0) + 1;
  return (pins ? pinsHeight(fontSize) : 0) + fontSize * (AXIS_HEIGHT + LEGEND_LINE * legendRows);
}

export function timelineLayout(options: TimelineOptions): TimelineLayout {
  const { lanes, clock, width, height, fontSize } = options;
  const share = Math.floor((height - footHeight(options) - 1) / lanes.length);
  return {
    x: timeScale(clock.duration, width),
    laneHeight: Math.max(fontSize * LEAST_LANE, Math.min(fontSize * MOST_LANE, share)),
  };
}

function addText(
  parent: Group,
  text: string,
  [x, y]: [number, number],
  room: number,
  size: number,
): Selection<SVGTextElement, unknown, null, undefined> {
  const shown = clipped(text, room, size * BOLD);
  const label = parent
    .append('text')
    .attr('x', x)
    .attr('y', y)
    .attr('dy', '0.35em')
    .attr('font-size', size)
    .text(shown);
  if (shown !== text) label.append('title').text(text);
  return label;
}

/** One path for each colour in a lane: ten thousand utterances make no more elements than ten. */
function drawMarks(row: Group, { marks }: Lane, { x, laneHeight }: TimelineLayout, fontSize: number): void {
  const boxes = new Map<string, Set<string>>();
  const addBox = (colour: string, ...box: [number, number, number, number]): void => {
    const [left, top, width, height] = box.map(Math.round);
    boxes.set(colour, (boxes.get(colour) ?? new Set()).add(`M${left},${top}h${width}v${height}h-${width}z`));
  };
  const [fills, letters] = [
    row.append('g'),
    row.append('g').attr('text-anchor', 'middle').attr('font-weight', 700),
  ];
  const height = laneHeight - 4;
  for (const { start, end, strategies } of marks) {
    const [left, width] = [x(start), Math.max(NARROWEST_MARK, x(end) - x(start) - 1)];
    if (!strategies?.length)
      addBox(strategies ? NO_STRATEGY_COLOUR : 'var(--line)', left, laneHeight / 2 - 2, width, 4);
    strategies?.forEach((strategy, place) => {
      const { colour, ink, mark } = STRATEGY_STYLE[strategy];
      // Side by side where each then has room for its letter; otherwise stacked.
      const share = width / strategies.length;
      const beside = share >= fontSize * 0.55;
      if (beside) addBox(colour, left + place * share, 2, share, height);
      else addBox(colour, left, 2 + (place * height) / strategies.length, width, height / strategies.length);
      if (!beside) return;
      const size = Math.min(fontSize * 0.75, (share * 1.35) / mark.length);
      addText(letters, mark, [left + (place + 0.5) * share, laneHeight / 2], Infinity, size).attr(
        'fill',
        ink,
      );
    });
  }
  for (const [colour, paths] of boxes)
    fills
      .append('path')
      .attr('d', [...paths].join(''))
      .style('fill', colour);
}

function drawLaneLabels(
  row: Group,
  { name, player }: Lane,
  place: number,
  options: TimelineOptions,
  middle: number,
): void {
  const { width, fontSize, predictedVoteOf } = options;
  const { left, right } = timeMargins(width);
  const small = fontSize * 0.75;
  const roles =
    predictedVoteOf && [...new Set([player?.startRole, player?.endRole])].filter(Boolean).join(' → ');
  const roomy = right > fontSize * 3;
  const showRoles = roles && roomy && middle > small;
  const label = addText(
    row,
    name,
    [0, showRoles ? middle - small * 0.5 : middle],
    left - 4,
    Math.min(fontSize * 0.85, middle * 1.8),
  );
  label.attr('font-weight', player ? 650 : 400).style('fill', player ? playerColour(place) : 'var(--muted)');
  if (showRoles)
    addText(row, roles, [0, middle + small * 0.55], left, small * 0.92).style('fill', 'var(--muted)');
  if (!roomy || !predictedVoteOf || !player?.votedFor) return;
  const hit = predictedVoteOf(name) === player.votedFor;
  addText(
    row,
    `${hit ? '✓' : '✗'} ${player.votedFor}`,
    [width - right + 10, middle],
    right - 10,
    fontSize * 0.9,
  )
    .style('fill', hit ? 'var(--good)' : 'var(--danger)')
    .append('title')
    .text(`${name} voted for ${player.votedFor}, ${hit ? 'as' : 'not as'} predicted`);
}

function drawAxis(
  axis: Group,
  { clock, width, fontSize }: TimelineOptions,
  { x }: TimelineLayout,
  top: number,
): void {
  axis.attr('text-anchor', 'middle').style('fill', 'var(--muted)');
  const line = (time: number): Selection<SVGPathElement, unknown, null, undefined> =>
    axis.append('path').attr('d', `M${x(time)},0V${top}`);
  for (const { timelineStart } of clock.parts.slice(1, 200)) {
    line(timelineStart)
      .style('stroke', 'var(--muted)')
      .attr('stroke-dasharray', '4 3')
      .append('title')
      .text('The clock restarts');
  }
  const position = (at: number): [number, number] => [at, top + fontSize * 0.7];
  if (!clock.timed) {
    addText(axis, 'In order; this transcript has no times', position(width / 2), width, fontSize * 0.8);
    return;
  }
  const mostTicks = Math.max(2, width / (fontSize * 7));
  // Past the last step, times take twice the room.
  const step =
    TICK_SECONDS.find((seconds) => clock.duration / seconds <= mostTicks) ?? (2 * clock.duration) / mostTicks;
  for (let tick = 0; tick <= clock.duration / step; tick++) {
    const time = tick * step;
    line(time).style('stroke', 'var(--line)');
    addText(axis, formatTime(time), position(x(time)), width, fontSize * 0.8);
  }
}

function drawLegend(legend: Group, options: TimelineOptions, top: number): void {
  const box = options.fontSize;
  for (const { name, colour, ink, mark, left, row } of legendOf(options)) {
    const [middle, height] = [top + box * LEGEND_LINE * (row + 0.5), mark ? box : 4];
    legend
      .append('path')
      .attr('d', `M${left},${middle - height / 2}h${box}v${height}h-${box}z`)
      .attr('fill', colour);
    if (mark) {
      const letter = addText(legend, mark, [left + box / 2, middle], Infinity, box * 0.7);
      letter.attr('text-anchor', 'middle').attr('font-weight', 700).attr('fill', ink);
    }
    addText(legend, name, [left + box * 1.2, middle], Infinity, box * LEGEND_TEXT).style(
      'fill',
      'var(--ink)',
    );
  }
}

/** A lane for each player along the game's time, with each utterance in its strategies' colours. */
export function drawTimeline(svg: SVGSVGElement, options: TimelineOptions): void {
  const { lanes, width, fontSize, pins } = options;
  const layout = timelineLayout(options);
  const lanesHeight = lanes.length * layout.laneHeight;
  const axisTop = lanesHeight + (pins ? pinsHeight(fontSize) : 0);
  const root = select(svg)
    .attr('role', 'img')
    .attr('aria-label', 'Timeline of strategies, with a lane for each player');
  root.selectChildren().remove();
  drawAxis(root.append('g'), options, layout, axisTop);
  lanes.forEach((lane, place) => {
    const row = root.append('g').attr('transform', `translate(0,${place * layout.laneHeight})`);
    const [left, right] = layout.x.range();
    row
      .append('path')
      .attr('d', `M${left},${layout.laneHeight / 2}H${right}`)
      .style('stroke', 'var(--line)');
    drawLaneLabels(row, lane, place, options, layout.laneHeight / 2);
    drawMarks(row, lane, layout, fontSize);
  });
  if (pins) drawPins(root.append('g'), pins, { ...layout, lanes, fontSize });
  drawLegend(root.append('g'), options, axisTop + fontSize * AXIS_HEIGHT);
  const height = Math.ceil(lanesHeight + footHeight(options));
  root.attr('width', width).attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
}
