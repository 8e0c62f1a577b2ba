import { extent, mean } from 'd3';
import type { Game, Mark, Player } from '../../game/game';

export interface Point {
  x: number;
  y: number;
}

/** A drag shorter than this, in fractions of the picture, is a click. */
const SHORTEST_DRAG = 0.03;
const CLICKED = { widest: 0.2, height: 0.44, aboveFace: 0.12 };
/** Players whose heights in the picture differ by less than this share of their spread sit in a row. */
const FLATTEST_RING = 0.2;

const within = (value: number): number => Math.min(1, Math.max(0, value));
const thousandths = (value: number): number => Math.round(value * 1000) / 1000;

export function centreOf({ x, y, width, height }: Mark): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function boxBetween(one: Point, other: Point): Mark {
  const [x, y] = [within(Math.min(one.x, other.x)), within(Math.min(one.y, other.y))];
  const [width, height] = [within(Math.max(one.x, other.x)) - x, within(Math.max(one.y, other.y)) - y];
  return { x: thousandths(x), y: thousandths(y), width: thousandths(width), height: thousandths(height) };
}

/** The dragged box; or, for a click, one around the head and hands of somebody whose face is there. */
export function markFrom(from: Point, to: Point, players: number): Mark {
  if (Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) >= SHORTEST_DRAG)
    return boxBetween(from, to);
  const [half, top] = [Math.min(CLICKED.widest, 0.9 / players) / 2, from.y - CLICKED.aboveFace];
  return boxBetween({ x: from.x - half, y: top }, { x: from.x + half, y: top + CLICKED.height });
}

/** Each with the next on their left: from left to right along a row, or clockwise around a table. Null unless all are marked. */
export function seatingByMarks(players: readonly Player[]): Player[] | null {
  const seats = players.flatMap((player) => (player.mark ? [{ player, ...centreOf(player.mark) }] : []));
  if (seats.length < Math.max(3, players.length)) return null;
  const spreadOf = (axis: keyof Point): number => {
    const [low = 0, high = 0] = extent(seats, (seat) => seat[axis]);
    return high - low;
  };
  const middle = { x: mean(seats, ({ x }) => x) ?? 0, y: mean(seats, ({ y }) => y) ?? 0 };
  const inRow = spreadOf('y') < FLATTEST_RING * spreadOf('x');
  // Clockwise from the bottom of the picture, which is where a gap for the camera would be.
  const placeOf = ({ x, y }: Point): number => (inRow ? x : Math.atan2(x - middle.x, middle.y - y));
  return seats.toSorted((one, other) => placeOf(one) - placeOf(other)).map(({ player }) => player);
}

export function seatByMarks(game: Game): Game {
  const players = seatingByMarks(game.players);
  return players ? { ...game, players, seated: true } : game;
}

/** Whether everyone has the same neighbour on their left in both. */
export function sameSeating(one: readonly Player[], other: readonly Player[]): boolean {
  const shift = other.findIndex(({ name }) => name === one[0]?.name);
  return one.every(({ name }, place) => other[(place + shift) % other.length]?.name === name);
}
