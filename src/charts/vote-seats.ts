import { select, type BaseType, type Selection } from 'd3';
import type { Player } from '../game/game';
import type { Forecast } from '../votes/forecast';
import { callOf } from '../votes/verdict';
import { addBox, BOLD, clipped, moveFocusByArrows, onPress, percent, tenths } from './marks';
import { playerColour } from './palette';
import type { Box } from './ring-layout';

export interface SeatOptions {
  players: readonly Player[];
  forecast: Forecast;
  /** The names of the players to light up. */
  lit?: readonly string[];
  /** The one whom the user chose. The arrows of others fade. */
  chosenPlayer?: string | null;
  onChoosePlayer?: (name: string) => void;
}

export const NOTE_LEADING = 1.15;

export function noteOf({ startRole, endRole }: Player, chance: number, revealed?: boolean): string[] {
  const roles = revealed ? [...new Set([startRole, endRole])].filter((role) => role !== null) : [];
  return roles.length > 0
    ? roles.map((role, index) => (index ? `→ ${role}` : role))
    : [`${percent(chance)} out`];
}

/** Joined, not redrawn, so that a seat keeps the focus while the game plays. */
export function drawSeats(
  layer: Selection<BaseType, unknown, null, undefined>,
  seats: Box[],
  notes: string[][],
  { players, forecast, lit = [], chosenPlayer, onChoosePlayer }: SeatOptions,
  { size, noteSize }: { size: number; noteSize: number },
): void {
  const called = callOf(forecast.chances);
  const marks = layer
    .selectChildren<SVGGElement, string>()
    .data(players.map(({ name }) => name))
    .join('g')
    .attr('class', 'seat');
  marks.each(function (name, index) {
    const [box, ownNotes = []] = [seats[index], notes[index]];
    if (!box) return;
    const [out, colour] = [called.some(({ outcome }) => outcome === index), playerColour(index)];
    this.replaceChildren();
    const seat = select<SVGGElement, unknown>(this).classed('lit', lit.includes(name));
    seat.append('title').text([name, ...ownNotes].join(', '));
    addBox(seat, box, size * 0.55)
      .attr('class', 'glow')
      .attr('stroke-width', tenths(size * 0.7))
      .attr('stroke-opacity', lit.includes(name) ? 0.35 : 0)
      .style('stroke', colour);
    addBox(seat, box, size * 0.55)
      .attr('stroke-width', 1.5)
      .style('fill', out ? colour : 'var(--panel)')
      .style('stroke', colour);
    const first = box.y + size * 0.36 - (noteSize * NOTE_LEADING * ownNotes.length) / 2;
    [name, ...ownNotes].forEach((text, line) => {
      const fontSize = line ? noteSize : size;
      seat
        .append('text')
        .attr('x', tenths(box.x))
        .attr('y', tenths(first + noteSize * NOTE_LEADING * line))
        .attr('font-size', tenths(fontSize))
        .attr('font-weight', line ? 400 : 650)
        .style('fill', out ? 'var(--panel)' : line ? 'var(--muted)' : colour)
        .text(clipped(text, box.width - size * 0.65, fontSize * (line ? 1 : BOLD)));
    });
  });
  if (!onChoosePlayer) return;
  marks
    .attr('role', 'button')
    .attr('aria-pressed', (name) => name === chosenPlayer)
    .call(onPress, onChoosePlayer);
  moveFocusByArrows(marks, (name) => name === chosenPlayer);
}
