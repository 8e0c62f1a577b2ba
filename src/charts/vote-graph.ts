import { select, type Selection } from 'd3';
import type { ChartTable } from './chart-table';
import { addBox, BOLD, moveFocusByArrows, nameChart, onPress, percent, tenths, textWidth } from './marks';
import { playerColour } from './palette';
import { arrowBetween, freestSpot, ringOfSeats, type ArrowShape, type Box } from './ring-layout';
import { drawSeats, NOTE_LEADING, noteOf, type SeatOptions } from './vote-seats';

type Root = Selection<SVGSVGElement, unknown, null, undefined>;

export interface Pair {
  voter: number;
  candidate: number;
}

export interface VoteGraphOptions extends SeatOptions {
  width: number;
  height: number;
  fontSize: number;
  /** In pixels. No label is smaller. */
  leastFont?: number;
  /** Show roles and true votes. */
  revealed?: boolean;
  selected?: Pair | null;
  onSelect?: (pair: Pair) => void;
}

interface Arrow extends Pair, ArrowShape {
  name: string;
  /** Empty for an arrow that is not the voter's likeliest, or while another is selected. */
  caption: string;
  colour: string;
  captionColour: string;
  thickness: number;
  opacity: number;
  selected: boolean;
  /** A true vote that was not predicted. */
  dashed: boolean;
}

/** Fainter arrows would only be in the pointer's way. The keyboard still reaches them. */
const FAINTEST_TO_POINT_AT = 0.12;

function arrowsOf(
  { players, forecast, width, height, revealed, selected, chosenPlayer }: VoteGraphOptions,
  seats: Box[],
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
      const stands = likeliest || isTrue || chosen;
      const colour = stands ? playerColour(voter) : 'var(--muted)';
      const [mark, verdict, captionColour] =
        known && likeliest
          ? isTrue
            ? ['✓ ', ', a hit', 'var(--good)']
            : ['✗ ', ', a miss', 'var(--danger)']
          : ['', isTrue ? ', the true vote' : '', colour];
      const fades = selected
        ? !chosen
        : Boolean(chosenPlayer) && voterName !== chosenPlayer && candidateName !== chosenPlayer;
      const thickness = size * (0.07 + 0.42 * share);
      const strength = stands ? 0.65 + 0.35 * share : Math.min(0.55, 0.02 + share * (centre ? 0.6 : 1.2));
      const shape = arrowBetween(from, to, size * 0.4 + thickness * 2, centre);
      // A hit or a miss and its chance would cover the seats of a short arrow.
      const caption = mark && shape.reach < size * 3 ? mark.trim() : mark + chance;
      return [
        {
          voter,
          candidate,
          ...shape,
          name: `${voterName} votes for ${candidateName}: ${chance}${verdict}`,
          caption: chosen || (likeliest && !fades) ? caption : '',
          colour,
          captionColour,
          thickness,
          opacity: chosen ? 1 : fades ? strength * 0.25 : strength,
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
    .call(onPress, ({ voter, candidate }: Arrow) => onSelect?.({ voter, candidate }));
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
}

function drawCaptions(root: Root, arrows: Arrow[], seats: Box[], size: number): void {
  const layer = root.select('.captions').attr('font-size', tenths(size)).attr('font-weight', 700);
  layer.selectChildren().remove();
  const taken = [...seats];
  for (const { caption, captionColour: colour, spots } of arrows.filter(({ caption }) => caption)) {
    const box = freestSpot(spots, textWidth(caption, size) + size * 0.8, size * 1.25, taken);
    taken.push(box);
    addBox(layer, box, size * 0.5)
      .style('fill', 'var(--panel)')
      .style('stroke', colour);
    const text = layer
      .append('text')
      .attr('x', tenths(box.x))
      .attr('y', tenths(box.y + size * 0.36));
    text.style('fill', colour).text(caption);
  }
}

/** Players in a ring, with an arrow from each voter to each candidate, as thick as the vote is likely. */
export function drawVoteGraph(svg: SVGSVGElement, options: VoteGraphOptions): void {
  const { players, forecast, width, height, fontSize, leastFont = 0, revealed } = options;
  const root = select(svg);
  nameChart(root, { name: 'Vote graph: who is predicted to vote for whom', role: 'group', width, height });
  if (root.select('.arrows').empty()) {
    root.append('g').attr('class', 'arrows');
    root.attr('text-anchor', 'middle').append('g').attr('class', 'seats');
    root.append('g').attr('class', 'captions').attr('aria-hidden', true).attr('pointer-events', 'none');
  }

  const rows = Math.floor(players.length / 2) + 1;
  const fitting = Math.min(
    Math.max(fontSize, Math.min(width, height) / 22),
    Math.max(fontSize * 0.8, height / (rows * 3)),
  );
  const size = Math.max(leastFont, fitting);
  const noteSize = Math.max(leastFont, size * 0.78);
  const heightWith = (lines: string[][]): number =>
    size * 1.55 + noteSize * NOTE_LEADING * Math.max(...lines.map(({ length }) => length));
  const wanted = players.map((player, index) =>
    noteOf(player, forecast.chances[index]?.chance ?? 0, revealed),
  );
  // Notes give way before the arrows do.
  const notes = height >= rows * (heightWith(wanted) + size) ? wanted : players.map(() => []);
  const widths = players.map(({ name }, index) => {
    const needed = Math.max(
      textWidth(name, size * BOLD),
      ...(notes[index] ?? []).map((note) => textWidth(note, noteSize)),
    );
    return Math.min(needed + size * 0.7, width * (revealed ? 0.36 : 0.3));
  });
  const seats = ringOfSeats(widths, heightWith(notes), width, height);
  const arrows = arrowsOf(options, seats, size);
  drawArrows(root, arrows, options, size);
  drawCaptions(root, arrows, seats, Math.max(leastFont, fontSize * 0.72, size * 0.8));
  drawSeats(root.select('.seats'), seats, notes, options, { size, noteSize });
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
      [
        'Chance of being voted out',
        ...forecast.chances.slice(0, -1).map(({ chance }) => chance),
        ...truth(null),
      ],
    ],
  };
}
