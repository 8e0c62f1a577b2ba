import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Mark } from '../../src/game/game';
import { drawArms, drawBody } from './characters';
import { box, line, oval, polygon, write, type Pen, type Point } from './pen';
import { poseAt, SEATS } from './poses';
import { CAST, NARRATOR, OUTCOME, type Character } from './screenplay';
import type { Cue } from './voices';

export const [WIDTH, HEIGHT] = [960, 540];
const CREAM = '#fff3d9';
const NIGHT = '#141a3a';
const SECONDS_BEFORE_REVEAL = 2;

function drawWindow(pen: Pen): void {
  box(pen, '#5b4150', [142, 28], [196, 136], 8);
  box(pen, NIGHT, [150, 36], [180, 120], 3);
  oval(pen, '#f7f0c8', [288, 68], 20);
  for (let star = 0; star < 12; star++)
    oval(pen, '#c9d2ff', [158 + ((star * 37) % 104), 44 + ((star * star * 13) % 62)], 1.4);
  for (let tree = 0; tree < 7; tree++) {
    const x = 166 + tree * 24.6;
    polygon(pen, '#0a0e22', [x - 16, 156], [x, 112 + ((tree * 17) % 22)], [x + 16, 156]);
  }
  line(pen, '#5b4150', 5, [240, 36], [240, 156]);
}

function drawShelf(pen: Pen): void {
  const spines = ['#b85c5c', '#d9a441', '#4f8f8a', '#7c6bb0', '#c97b4a'];
  spines.forEach((colour, place) => {
    const height = 42 + ((place * 11) % 18);
    box(pen, colour, [668 + place * 19, 122 - height], [16, height], 2);
  });
  for (const lean of [-15, 0, 15]) line(pen, '#4f9663', 9, [816, 102], [816 + lean, 68 + Math.abs(lean) / 2]);
  box(pen, '#c97b4a', [801, 98], [30, 24], [0, 0, 8, 8]);
  box(pen, '#5b4150', [652, 122], [204, 9], 3);
}

function drawRoom(pen: Pen): void {
  box(pen, '#2e2c4d', [0, 0], [WIDTH, HEIGHT]);
  box(pen, '#26233f', [0, 318], [WIDTH, HEIGHT]);
  polygon(pen, '#ffd98a14', [440, 66], [520, 66], [900, 460], [60, 460]);
  drawWindow(pen);
  drawShelf(pen);
  line(pen, NIGHT, 4, [480, 0], [480, 36]);
  oval(pen, CREAM, [480, 68], 15);
  box(pen, '#e0913c', [434, 30], [92, 38], [46, 46, 3, 3]);
  box(pen, NIGHT, [14, 14], [98, 32], 16);
  write(pen, CREAM, [63, 31], 19, 'Staged');
}

function drawCard(pen: Pen, [x, y]: Point): void {
  box(pen, CREAM, [x - 25, y - 17], [50, 34], 5);
  box(pen, '#2b3470', [x - 22, y - 14], [44, 28], 3);
  oval(pen, '#f7f0c8', [x, y], 8);
  oval(pen, '#2b3470', [x + 5, y - 2], 7);
}

function drawTable(pen: Pen): void {
  oval(pen, '#6b4028', [480, 484], 590, 150);
  oval(pen, '#1f5548', [480, 488], 572, 142);
  oval(pen, '#266353', [480, 500], 400, 92);
  for (const x of [416, 480, 544]) drawCard(pen, [x, 500]);
}

function layer(draw: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT);
  draw(canvas.getContext('2d'));
  return canvas;
}

/** From the top of the head to the hands on the table. */
export function markOf(name: Character): Mark {
  const [x, y] = SEATS[name];
  const share = (pixels: number, of: number): number => Number((pixels / of).toFixed(3));
  return {
    x: share(x - 80, WIDTH),
    y: share(y - 112, HEIGHT),
    width: share(160, WIDTH),
    height: share(240, HEIGHT),
  };
}

/** Returns a function that draws the table as it is at a given time. */
export function stage(cues: readonly Cue[]): (time: number) => Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  const [room, table] = [layer(drawRoom), layer(drawTable)];
  const reveal = (cues.at(-1)?.end ?? 0) + SECONDS_BEFORE_REVEAL;

  return (time) => {
    const poses = CAST.map((name) => ({ name, pose: poseAt(name, cues, time) }));
    pen.drawImage(room, 0, 0);
    for (const { name, pose } of poses) drawBody(pen, name, pose);
    pen.drawImage(table, 0, 0);
    for (const name of CAST) {
      const [x, y] = SEATS[name];
      if (time < reveal) drawCard(pen, [x, y + 162]);
      else {
        const { endRole } = OUTCOME[name];
        box(pen, endRole === 'Werewolf' ? '#b3202e' : '#2b3470', [x - 68, y + 145], [136, 34], 5);
        write(pen, CREAM, [x, y + 163], 18, endRole);
      }
    }
    // The speaker goes last, so that a pointing arm passes in front of a neighbour.
    for (const { name, pose } of poses.sort((a, b) => Number(a.pose.speaking) - Number(b.pose.speaking))) {
      drawArms(pen, name, pose);
    }
    if (cues.some(({ speaker, start, end }) => speaker === NARRATOR && start <= time && time < end)) {
      box(pen, CREAM, [410, 98], [140, 36], 18);
      write(pen, NIGHT, [480, 117], 21, NARRATOR);
    }
    return canvas;
  };
}
