import { centreOf, type Point } from '../../analysis/edits/marks';
import type { Mark } from '../../game/game';
import type { Size } from '../../media/picture';

const BEND = 0.22;
const MOST_BEND = 0.2;
/** Of a mark's width: how far from its middle an arrow begins and ends. */
const CLEARANCE = 0.18;

export function inPixels({ x, y, width, height }: Mark, size: Size): Mark {
  return { x: x * size.width, y: y * size.height, width: width * size.width, height: height * size.height };
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = Math.min(0.5, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export interface Curve {
  path: string;
  tip: Point;
  /** In degrees. */
  direction: number;
}

/** From chest to chest, bent away from the faces: more when it points left, so that it misses an answering one. */
export function curveBetween(from: Mark, to: Mark, picture: Size): Curve {
  const chestOf = (mark: Mark): Point => ({ ...centreOf(mark), y: mark.y + 0.55 * mark.height });
  const [one, other] = [chestOf(from), chestOf(to)];
  const [across, down] = [other.x - one.x, other.y - one.y];
  const length = Math.hypot(across, down) || 1;
  const depth = Math.min(BEND * length, MOST_BEND * picture.height) * (across < 0 ? -2 : 1);
  const pull = {
    x: (one.x + other.x) / 2 - (down / length) * depth,
    y: Math.min(picture.height, (one.y + other.y) / 2 + (across / length) * depth),
  };
  const [tail, tip] = [
    towards(one, pull, CLEARANCE * from.width),
    towards(other, pull, CLEARANCE * to.width),
  ];
  return {
    path: `M${tail.x},${tail.y}Q${pull.x},${pull.y} ${tip.x},${tip.y}`,
    tip,
    direction: (Math.atan2(tip.y - pull.y, tip.x - pull.x) * 180) / Math.PI,
  };
}

export const fontSizeIn = ({ width, height, leastFont = 0 }: Size & { leastFont?: number }): number =>
  Math.max(12, leastFont, Math.max(width, height) / 40);

/** Where a player's name goes: just above their head. */
export function tagPlace(box: Mark, picture: Size): Point {
  return { x: centreOf(box).x, y: box.y - 0.75 * fontSizeIn(picture) };
}

/** Where words about a player go: at the foot of their box, or `lower` than that. */
export function footOf(box: Mark, lower = 0): Point {
  return { x: centreOf(box).x, y: box.y + 0.95 * box.height + lower };
}
