import { format, select, type Selection } from 'd3';
import type { Player } from '../game/game';
import type { Forecast } from '../votes/forecast';
import type { ChartTable } from './chart-table';
import { clipped, moveFocusByArrows, nameChart, percent, textWidth } from './marks';
import { arrowBetween, ringOfSeats, type ArrowShape, type Seat } from './ring-layout';

type Root = Selection<SVGSVGElement, unknown, null, undefined>;

export interface Pair {
  voter: number;
  candidate: number;
}

export interface VoteGraphOptions {
  players: readonly Player[];
  forecast: Forecast;
  width: number;
  height: number;
  fontSize: number;
  /** Show roles and true votes. */
  revealed?: boolean;
  selected?: Pair | null;
  onSelect?: (pair: Pair) => void;
}

interface Arrow extends Pair, ArrowShape {
  name: string;
  /** Empty for an arrow that is not the voter's likeliest, true or selected one. */
  caption: string;
  colour: string;
  thickness: number;
  opacity: number;
  selected: boolean;
  /** A true vote that was not predicted. */
  dashed: boolean;
}

const tenths = format('.1f');
/** Fainter arrows would only be in the pointer's way. The keyboard still reaches them. */
const FAINTEST_TO_POINT_AT = 0.12;

function arrowsOf(
  { players, forecast, width, height, revealed, selected }: VoteGraphOptions,
  seats: Seat[],
  size: number,
): Arrow[] {
  const centre = players.length > 6 ? { x: width / 2, y: height / 2 } : undefined;
  return players.flatMap(({ name: voterName, votedFor }, voter) =>
    players.flatMap(({ name: candidateName }, candidate): Arrow[] => {
      const [from, to] = [seats[voter], seats[candidate]];
      if (!from || !to || voter === candidate) return [];
      const share = forecast.shares[voter]?.[candidate] ?? 0;
      const chance = percent(forecast.probabilities[voter]?.[candidate] ?? 0);
      const likeliest = forecast.likeliest[voter] === candidate;
      const known = Boolean(revealed) && votedFor !== null;
      const isTrue = known && votedFor === candidateName;
      const chosen = selected?.voter === voter && selected.candidate === candidate;
      const [mark, verdict, colour] =
        known && likeliest
          ? isTrue
            ? ['✓ ', ', a hit', 'var(--good)']
            : ['✗ ', ', a miss', 'var(--danger)']
          : [
              '',
              isTrue ? ', the true vote' : '',
              isTrue || chosen ? 'var(--ink)' : likeliest ? 'var(--accent)' : 'var(--muted)',
            ];
      const stands = likeliest || isTrue || chosen;
      const thickness = size * (0.07 + 0.42 * share);
      const strength = stands ? 0.65 + 0.35 * share : Math.min(0.55, 0.04 + share * 1.1);
      return [
        {
          voter,
          candidate,
          ...arrowBetween(from, to, size * 0.4 + thickness * 2, centre),
          name: `${voterName} votes for ${candidateName}: ${chance}${verdict}`,
          caption: stands ? mark + chance : '',
          colour,
          thickness,
          opacity: chosen ? 1 : selected ? strength * 0.45 : strength,
          selected: chosen,
          dashed: isTrue && !likeliest,
        },
      ];
    }),
  );
}

/** Joined, not redrawn, so that the focus and the pointer stay on an arrow while the game plays. */
function drawArrows(root: Root, arrows: Arrow[], { onSelect }: VoteGraphOptions, size: number): void {
  const marks = root
    .select('.arrows')
    .selectAll<SVGGElement, Arrow>('g.arrow')
    .data(arrows)
    .join((enter) => {
      const mark = enter.append('g').attr('class', 'arrow').attr('role', 'button');
      mark.append('title');
      mark.append('path').attr('class', 'halo').attr('fill', 'none').attr('stroke', 'transparent');
      mark.append('path').attr('class', 'line').attr('fill', 'none');
      mark.append('path').attr('class', 'head');
      return mark;
    })
    .attr('aria-label', ({ name }) => name)
    .attr('aria-pressed', ({ selected }) => selected)
    .attr('pointer-events', ({ caption, opacity }) =>
      caption || opacity >= FAINTEST_TO_POINT_AT ? null : 'none',
    )
    .on('click', (_, { voter, candidate }) => onSelect?.({ voter, candidate }))
    .on('keydown', (event: KeyboardEvent, { voter, candidate }) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onSelect?.({ voter, candidate });
    });
  marks.select('title').text(({ name }) => name);
  marks
    .select('.halo')
    .attr('d', ({ line }) => line)
    .attr('stroke-width', ({ thickness }) => tenths(thickness + size * 0.5));
  marks
    .select('.line')
    .attr('d', ({ line }) => line)
    .attr('stroke-width', ({ thickness }) => tenths(thickness))
    .attr('stroke-dasharray', ({ dashed }) => (dashed ? `${tenths(size * 0.4)} ${tenths(size * 0.3)}` : null))
    .style('stroke', ({ colour }) => colour);
  marks
    .select('.head')
    .attr('d', ({ head }) => head)
    .style('fill', ({ colour }) => colour);
  for (const part of ['.line', '.head'])
    marks.select(part).attr('opacity', ({ opacity }) => opacity.toFixed(2));
  moveFocusByArrows(
    marks,
    arrows.some(({ selected }) => selected) ? ({ selected }) => selected : ({ caption }) => caption !== '',
  );

  root
    .select('.captions')
    .selectAll('text')
    .data(arrows.filter(({ caption }) => caption))
    .join('text')
    .attr('x', ({ label }) => tenths(label.x))
    .attr('y', ({ label }) => tenths(label.y))
    .attr('dy', '0.35em')
    .attr('font-size', tenths(size * 0.85))
    .attr('stroke-width', tenths(size * 0.35))
    .style('fill', ({ colour }) => colour)
    .text(({ caption }) => caption);
}

function noteOf({ startRole, endRole }: Player, expected: number, revealed?: boolean): string[] {
  const roles = revealed ? [...new Set([startRole, endRole])].filter((role) => role !== null) : [];
  return roles.length > 0
    ? roles.map((role, index) => (index ? `→ ${role}` : role))
    : [`${tenths(expected)} votes`];
}

function drawSeats(
  root: Root,
  seats: Seat[],
  notes: string[][],
  { players, forecast }: VoteGraphOptions,
  size: number,
): void {
  const layer = root.select('.seats');
  layer.selectChildren().remove();
  seats.forEach(({ x, y, width, height }, index) => {
    const out = forecast.votedOut === index;
    const name = players[index]?.name ?? '';
    const seat = layer
      .append('g')
      .attr('transform', `translate(${tenths(x - width / 2)},${tenths(y - height / 2)})`);
    seat.append('title').text([name, ...(notes[index] ?? [])].join(', '));
    seat
      .append('rect')
      .attr('width', tenths(width))
      .attr('height', tenths(height))
      .attr('rx', tenths(size * 0.55))
      .style('fill', out ? 'var(--accent)' : 'var(--raised)')
      .style('stroke', out ? 'var(--accent)' : 'var(--line)');
    const lines = [name, ...(notes[index] ?? [])];
    lines.forEach((text, line) => {
      const fontSize = size * (line ? 0.72 : 1);
      seat
        .append('text')
        .attr('x', tenths(width / 2))
        .attr('y', tenths(height / 2 + size * (0.38 + 0.85 * line - 0.42 * (lines.length - 1))))
        .attr('font-size', tenths(fontSize))
        .attr('font-weight', line ? 400 : 650)
        .style('fill', out ? 'var(--on-accent)' : line ? 'var(--muted)' : 'var(--ink)')
        .text(clipped(text, width - size * 0.3, fontSize));
    });
  });
}

/** Players in a ring, with an arrow from each voter to each candidate, as thick as the vote is likely. */
export function drawVoteGraph(svg: SVGSVGElement, options: VoteGraphOptions): void {
  const { players, forecast, width, height, fontSize, revealed } = options;
  const root = select(svg);
  nameChart(root, { name: 'Vote graph: who is predicted to vote for whom', role: 'group', width, height });
  if (root.select('.arrows').empty()) {
    root.append('g').attr('class', 'arrows');
    const captions = root
      .append('g')
      .attr('class', 'captions')
      .attr('aria-hidden', true)
      .attr('pointer-events', 'none');
    captions
      .attr('font-weight', 700)
      .attr('paint-order', 'stroke')
      .attr('stroke-linejoin', 'round')
      .style('stroke', 'var(--panel)');
    root.attr('text-anchor', 'middle').append('g').attr('class', 'seats');
  }

  const rows = Math.ceil(players.length / 2) + 1;
  const size = Math.min(
    Math.max(fontSize, Math.min(width, height) / 22),
    Math.max(fontSize * 0.75, height / (rows * 3)),
  );
  const roomForNotes = height >= rows * size * 2.9;
  const notes = players.map((player, index) =>
    roomForNotes ? noteOf(player, forecast.expectedVotes[index] ?? 0, revealed) : [],
  );
  const widths = players.map(({ name }, index) => {
    const needed = Math.max(
      textWidth(name, size),
      ...(notes[index] ?? []).map((note) => textWidth(note, size * 0.72)),
    );
    return Math.min(needed + size * 0.9, width * 0.3);
  });
  const seatHeight = size * (1.55 + 0.85 * Math.max(...notes.map(({ length }) => length)));
  const seats = ringOfSeats(widths, seatHeight, width, height);
  drawArrows(root, arrowsOf(options, seats, size), options, size);
  drawSeats(root, seats, notes, options, size);
}

export function voteGraphTable({
  players,
  forecast,
  revealed,
}: Pick<VoteGraphOptions, 'players' | 'forecast' | 'revealed'>): ChartTable {
  const truth = (cell: string | null): (string | null)[] => (revealed ? [cell] : []);
  return {
    columns: ['Voter', ...players.map(({ name }) => `For ${name}`), ...(revealed ? ['Voted for'] : [])],
    rows: [
      ...players.map(({ name, votedFor }, voter) => [
        name,
        ...(forecast.probabilities[voter] ?? []).map((value) => value || null),
        ...truth(votedFor),
      ]),
      ['Expected votes', ...forecast.expectedVotes, ...truth(null)],
    ],
  };
}
