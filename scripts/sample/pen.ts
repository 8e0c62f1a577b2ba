import type { SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;
export type Point = readonly [x: number, y: number];

export function oval(pen: Pen, colour: string, [x, y]: Point, across: number, down = across): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fill();
}

export function box(
  pen: Pen,
  colour: string,
  [x, y]: Point,
  [width, height]: Point,
  radii: number | number[] = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radii);
  pen.fill();
}

export function line(pen: Pen, colour: string, width: number, ...points: Point[]): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

export function polygon(pen: Pen, colour: string, ...points: Point[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.fill();
}

export function write(pen: Pen, colour: string, [x, y]: Point, size: number, text: string): void {
  pen.font = `bold ${size}px "Liberation Sans", Arial, sans-serif`;
  Object.assign(pen, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(text, x, y);
}
