import { least, pathRound, sum } from 'd3';

export interface Point {
  x: number;
  y: number;
}

/** By its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface ArrowShape {
  line: string;
  head: string;
  /** From seat to seat, in a straight line. */
  reach: number;
  /** Where its caption could go, the best first. */
  spots: Point[];
}

const SEAT_MARGIN = 3;
const SAMPLES = 60;
const CAPTION_SPOTS = [0.35, 0.2, 0.5, 0.65, 0.8, 0.1];

/** Clockwise from the top, stretched to fill the box. Seen from above, the next seat is on a player's left. */
export function ringOfSeats(
  seatWidths: readonly number[],
  seatHeight: number,
  width: number,
  height: number,
): Box[] {
  const count = seatWidths.length;
  // A crowd is turned by half a seat and spaced evenly in height, since seats are wider than they are tall.
  const crowded = count > 6;
  const places = seatWidths.map((_, index) => {
    const turn = (index + (crowded ? 0.5 : 0)) / count;
    const [x, y] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)];
    return crowded
      ? { x: Math.sign(Math.round(x * 1e6)) * Math.abs(x) ** 0.6, y: 1 - 4 * Math.abs(turn - 0.5) }
      : { x, y };
  });
  const stretch = (axis: 'x' | 'y', room: number, seat: number): ((value: number) => number) => {
    const values = places.map((place) => place[axis]);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    return (value) =>
      room / 2 + ((value - lowest) / (highest - lowest || 1) - 0.5) * (room - seat - 2 * SEAT_MARGIN);
  };
  const widest = Math.max(...seatWidths, width - height * 1.6);
  const [across, down] = [stretch('x', width, widest), stretch('y', height, seatHeight)];
  return places.map(({ x, y }, index) => ({
    x: across(x),
    y: down(y),
    width: seatWidths[index] ?? 0,
    height: seatHeight,
  }));
}

function isOn(seat: Box, { x, y }: Point): boolean {
  return (
    Math.abs(x - seat.x) < seat.width / 2 + SEAT_MARGIN &&
    Math.abs(y - seat.y) < seat.height / 2 + SEAT_MARGIN
  );
}

/** Bent to one side, so that it clears the arrow back. `pull` draws it towards a point, such as the ring's centre. */
export function arrowBetween(from: Box, to: Box, headLength: number, pull?: Point): ArrowShape {
  const [bend, towards] = [0.14, pull ? 0.7 : 0];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const control = {
    x: middle.x + ((pull?.x ?? 0) - middle.x) * towards - (to.y - from.y) * bend,
    y: middle.y + ((pull?.y ?? 0) - middle.y) * towards + (to.x - from.x) * bend,
  };
  // The curve's blossom: a point where both times agree, and the control point of a stretch where they differ.
  const at = (early: number, late = early): Point => {
    const along = (axis: 'x' | 'y'): number =>
      (1 - early) * (1 - late) * from[axis] +
      (early + late - 2 * early * late) * control[axis] +
      early * late * to[axis];
    return { x: along('x'), y: along('y') };
  };
  const times = Array.from({ length: SAMPLES + 1 }, (_, index) => index / SAMPLES);
  const start = times.find((time) => !isOn(from, at(time))) ?? 0;
  const end = times.findLast((time) => !isOn(to, at(time))) ?? 1;
  const tip = at(end);
  const distanceToTip = ({ x, y }: Point): number => Math.hypot(tip.x - x, tip.y - y);
  const neckTime =
    times.findLast((time) => time > start && time < end && distanceToTip(at(time)) >= headLength * 0.8) ??
    start;
  const [first, guide, neck] = [at(start), at(start, neckTime), at(neckTime)];

  const line = pathRound(1);
  line.moveTo(first.x, first.y);
  line.quadraticCurveTo(guide.x, guide.y, neck.x, neck.y);
  const angle = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  const length = Math.max(headLength, distanceToTip(neck) * 1.15);
  const head = pathRound(1);
  head.moveTo(tip.x, tip.y);
  for (const side of [-0.45, 0.45])
    head.lineTo(tip.x - length * Math.cos(angle + side), tip.y - length * Math.sin(angle + side));
  head.closePath();
  return {
    line: String(line),
    head: String(head),
    reach: distanceToTip(first),
    spots: CAPTION_SPOTS.map((part) => at(start + (neckTime - start) * part)),
  };
}

/** Of the spots, the one where a box covers least of those that are taken. */
export function freestSpot(
  spots: readonly Point[],
  width: number,
  height: number,
  taken: readonly Box[],
): Box {
  const shared = (apart: number, one: number, other: number): number =>
    Math.max(0, (one + other) / 2 - Math.abs(apart));
  const covered = ({ x, y }: Point): number =>
    sum(taken, (box) => shared(x - box.x, width, box.width) * shared(y - box.y, height, box.height));
  return { x: 0, y: 0, ...least(spots, covered), width, height };
}
