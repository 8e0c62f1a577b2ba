import { box, line, oval, polygon, type Pen, type Point } from './pen';
import { SEATS, type Hand, type Pose } from './poses';
import type { Character } from './screenplay';

const INK = '#241a22';

interface Look {
  skin: string;
  hair: string;
  shirt: string;
  sleeve: string;
  /** Both are drawn around the centre of the head. */
  behindHead?: (pen: Pen, hair: string) => void;
  overFace: (pen: Pen, hair: string, turn: number) => void;
}

function fringe(pen: Pen, hair: string, parting: number): void {
  pen.fillStyle = hair;
  pen.beginPath();
  pen.ellipse(0, -4, 42, 46, 0, Math.PI, 0);
  pen.quadraticCurveTo(26, -16, parting, -32);
  pen.quadraticCurveTo(-22, -14, -42, -4);
  pen.fill();
}

export const LOOKS: Record<Character, Look> = {
  Maren: {
    skin: '#f6cfb2',
    hair: '#c4522a',
    shirt: '#2f9c8c',
    sleeve: '#268274',
    behindHead: (pen, hair) => box(pen, hair, [-48, -50], [96, 116], [48, 48, 18, 18]),
    overFace: (pen, hair) => fringe(pen, hair, -12),
  },
  Tobin: {
    skin: '#d9a273',
    hair: '#3b2a20',
    shirt: '#e2a72e',
    sleeve: '#c48d1e',
    overFace(pen, hair) {
      fringe(pen, hair, 14);
      box(pen, '#c8434b', [-41, -60], [82, 42], [40, 40, 0, 0]);
      box(pen, '#a5323b', [-44, -34], [88, 15], 7);
      oval(pen, '#f3e6d0', [0, -64], 9);
    },
  },
  Juno: {
    skin: '#8d5a3b',
    hair: '#1c1418',
    shirt: '#9a72d6',
    sleeve: '#805bb8',
    behindHead(pen, hair) {
      for (let turn = -0.5; turn < 3.7; turn += 0.46)
        oval(pen, hair, [Math.cos(turn) * 40, -10 - Math.sin(turn) * 40], 21);
    },
    overFace(pen, hair) {
      fringe(pen, hair, 0);
      for (const side of [-1, 1]) oval(pen, '#ffd35c', [side * 40, 19], 5, 7);
    },
  },
  Oskar: {
    skin: '#efbf9f',
    hair: '#c9ccd4',
    shirt: '#4a82cf',
    sleeve: '#3a6cb1',
    behindHead: (pen, hair) => box(pen, hair, [-44, -28], [88, 36], 14),
    overFace(pen, hair, turn) {
      oval(pen, hair, [turn * 0.6, 44], 22, 13);
      for (const side of [-1, 1]) {
        oval(pen, hair, [turn + side * 9, 17], 11, 4);
        pen.beginPath();
        pen.arc(turn + side * 15, -1, 12, 0, 2 * Math.PI);
        Object.assign(pen, { strokeStyle: INK, lineWidth: 2.5 });
        pen.stroke();
      }
    },
  },
  Priya: {
    skin: '#bd8257',
    hair: '#22161c',
    shirt: '#e0607e',
    sleeve: '#c24b68',
    behindHead(pen, hair) {
      oval(pen, hair, [8, -58], 20);
      box(pen, '#ffd35c', [-6, -53], [26, 6], 3);
    },
    overFace: (pen, hair) => fringe(pen, hair, 10),
  },
};

function drawFace(pen: Pen, { hair }: Look, { gaze, mouth, brows, blinking }: Pose, turn: number): void {
  for (const side of [-1, 1]) {
    const x = turn + side * 15;
    oval(pen, '#e0506028', [turn + side * 24, 15], 8, 5);
    if (blinking) line(pen, INK, 2.5, [x - 6, 0], [x + 6, 0]);
    else {
      oval(pen, '#ffffff', [x, -1], 7.5, 7.5 + brows);
      oval(pen, INK, [x + gaze * 3, -1], 4.2);
    }
    line(pen, hair, 3.5, [x - side * 7, -15 - brows * 4], [x + side * 7, -15]);
  }
  line(pen, '#00000030', 3, [turn * 1.3 - 3, 12], [turn * 1.3 + 3, 12]);
  if (mouth > 0.1 || brows > 0.8) oval(pen, '#5a1c26', [turn, 26], 5 + mouth * 5, 3 + mouth * 5);
  else
    line(
      pen,
      '#5a1c26',
      3,
      [turn - 9, 24],
      [turn - 3, 27 + brows * 2],
      [turn + 3, 27 + brows * 2],
      [turn + 9, 24],
    );
}

export function drawBody(pen: Pen, name: Character, pose: Pose): void {
  const look = LOOKS[name];
  const [x, y] = SEATS[name];
  const turn = pose.gaze * 6;
  const aroundHead = (draw: () => void): void => {
    pen.save();
    pen.translate(x + pose.lean * 1.5, y - 46 + pose.nod);
    pen.rotate(pose.lean / 110);
    draw();
    pen.restore();
  };
  const neck = x + pose.lean;
  box(pen, '#3a2630', [x - 64, y - 14], [128, 170], 22);
  aroundHead(() => look.behindHead?.(pen, look.hair));
  box(pen, look.shirt, [neck - 52, y], [104, 160], [38, 38, 0, 0]);
  box(pen, look.skin, [neck - 12, y - 14], [24, 16]);
  polygon(pen, look.skin, [neck - 16, y], [neck + 16, y], [neck, y + 20]);
  aroundHead(() => {
    for (const side of [-1, 1]) oval(pen, look.skin, [side * 38, 5], 7, 9);
    oval(pen, look.skin, [0, 0], 38, 44);
    drawFace(pen, look, pose, turn);
    look.overFace(pen, look.hair, turn);
  });
}

/** Apart from the body, because arms lie over the table and the body behind it. */
export function drawArms(pen: Pen, name: Character, { left, right, lean }: Pose): void {
  const { sleeve, skin } = LOOKS[name];
  const [x, y] = SEATS[name];
  const drawArm = (side: number, { at, pointing }: Hand): void => {
    const hand: Point = [x + at[0], y + at[1]];
    const elbow: Point = [x + side * 54 + at[0] * 0.22, y + 56 + at[1] * 0.3];
    line(pen, sleeve, 24, [x + lean + side * 42, y + 26], elbow, hand);
    oval(pen, skin, hand, 14);
    if (pointing === null) return;
    line(pen, skin, 8, hand, [hand[0] + Math.cos(pointing) * 30, hand[1] + Math.sin(pointing) * 30]);
  };
  drawArm(-1, left);
  drawArm(1, right);
}
