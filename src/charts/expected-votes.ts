import { area, curveStepAfter, scaleLinear, select } from 'd3';
import { formatTime } from '../game/clock';
import type { ChartTable } from './chart-table';
import { BOLD, clipped, nameChart, tenths } from './marks';
import { playerColour } from './palette';
import { timeMargins, timeScale } from './time-axis';

export interface VoteMoment {
  /** On the timeline. */
  time: number;
  heard: number;
  /** One for each player. */
  expectedVotes: number[];
}

export interface ExpectedVotesOptions {
  names: readonly string[];
  moments: readonly VoteMoment[];
  duration: number;
  width: number;
  height: number;
  fontSize: number;
}

/** A lane for each player, filled as high as the votes that they can expect: to the top for everyone else's. */
export function drawExpectedVotes(
  svg: SVGSVGElement,
  { names, moments, duration, width, height, fontSize }: ExpectedVotesOptions,
): void {
  const root = select(svg);
  root.selectChildren().remove();
  const laneHeight = Math.max(Math.ceil(fontSize), Math.floor(height / names.length));
  const size = fontSize * 0.85;
  const x = timeScale(duration, width);
  const y = scaleLinear([0, names.length - 1], [laneHeight - 2, 2]);
  const { left, right } = timeMargins(width);
  const last = moments.at(-1);
  const points = last ? [...moments, { ...last, time: duration }] : [];

  names.forEach((name, player) => {
    const lane = root
      .append('g')
      .attr('transform', `translate(0,${player * laneHeight})`)
      .attr('font-size', size);
    const write = (text: string, at: number, colour: string): void =>
      void lane
        .append('text')
        .attr('x', at)
        .attr('y', laneHeight / 2)
        .attr('dy', '0.35em')
        .style('fill', colour)
        .text(text);
    const shape = area<VoteMoment>()
      .curve(curveStepAfter)
      .digits(1)
      .x(({ time }) => x(time))
      .y0(y(0))
      .y1(({ expectedVotes }) => y(expectedVotes[player] ?? 0));
    lane
      .append('rect')
      .attr('x', left)
      .attr('y', 2)
      .attr('width', width - left - right)
      .attr('height', laneHeight - 4)
      .style('fill', 'var(--raised)');
    lane
      .append('path')
      .attr('d', shape(points))
      .attr('fill-opacity', 0.35)
      .style('fill', playerColour(player));
    lane
      .append('path')
      .attr('d', shape.lineY1().digits(1)(points))
      .attr('fill', 'none')
      .attr('stroke-width', 1.5)
      .style('stroke', playerColour(player));
    write(clipped(name, left - 4, size * BOLD), 0, playerColour(player));
    lane.select('text').attr('font-weight', 650);
    if (last && right > fontSize * 3)
      write(
        `${tenths(last.expectedVotes[player] ?? 0)} of ${names.length - 1}`,
        width - right + 10,
        'var(--muted)',
      );
  });
  // "Vote" is kept for the names of the vote graph and the weights, by which outside programs find them.
  const name = 'Suspicion over time: how many ballots each player can expect against them';
  nameChart(root, { name, role: 'img', width, height: names.length * laneHeight });
}

export function expectedVotesTable({
  names,
  moments,
}: Pick<ExpectedVotesOptions, 'names' | 'moments'>): ChartTable {
  return {
    columns: ['Time', 'Utterances heard', ...names],
    rows: moments.map(({ time, heard, expectedVotes }) => [formatTime(time), heard, ...expectedVotes]),
  };
}
