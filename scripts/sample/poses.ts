import type { Point } from './pen';
import { CAST, NARRATOR, OUTCOME, type Character, type Gesture } from './screenplay';
import { loudnessAt, type Cue } from './voices';

/** The base of each neck. */
export const SEATS: Record<Character, Point> = {
  Maren: [128, 292],
  Tobin: [300, 256],
  Juno: [480, 248],
  Oskar: [660, 254],
  Priya: [832, 292],
};

const EASE_SECONDS = 0.35;
const REST = { left: [-30, 112], right: [30, 112] } as const;

export interface Hand {
  /** From the base of the neck. */
  at: Point;
  /** The direction of a pointing finger, in radians. */
  pointing: number | null;
}

export interface Pose {
  lean: number;
  nod: number;
  /** From -1, looking left, to 1. */
  gaze: number;
  mouth: number;
  /** From -1, frowning, to 1, alarmed. */
  brows: number;
  blinking: boolean;
  speaking: boolean;
  left: Hand;
  right: Hand;
}

const isCharacter = (name: string): name is Character => name in SEATS;
const sideOf = (from: Character, to: Character): number => Math.sign(SEATS[to][0] - SEATS[from][0]);

function ease(progress: number): number {
  const clamped = Math.min(1, Math.max(0, progress));
  return clamped * clamped * (3 - 2 * clamped);
}

function handGoal(name: Character, gesture: Gesture, side: number, beat: number): Hand | null {
  if (gesture === 'shrug') return { at: [side * 88, 18 + beat * 7], pointing: null };
  if (gesture === 'self') return side > 0 ? { at: [2, 44 + beat * 4], pointing: null } : null;
  if (gesture === 'talk') return side < 0 ? { at: [-62, 56 + beat * 10], pointing: null } : null;
  if (side !== sideOf(name, gesture)) return null;
  const [across, down] = [SEATS[gesture][0] - SEATS[name][0], SEATS[gesture][1] - SEATS[name][1]];
  // A shorter reach for a neighbour, whose face the hand would otherwise cover.
  const reach = Math.abs(across) < 200 ? 96 : 138;
  const angle = Math.atan2(down - 30, across);
  return { at: [side * (reach + beat * 5), 26 + Math.sin(angle) * reach * 0.6], pointing: angle };
}

function gesturing(
  name: Character,
  gesture: Gesture,
  amount: number,
  beat: number,
): Pick<Pose, 'left' | 'right' | 'lean'> {
  const hand = ([x, y]: Point): Hand => {
    const goal = handGoal(name, gesture, Math.sign(x), beat) ?? { at: [x, y], pointing: null };
    return {
      at: [x + (goal.at[0] - x) * amount, y + (goal.at[1] - y) * amount],
      pointing: amount > 0.5 ? goal.pointing : null,
    };
  };
  const lean = isCharacter(gesture) ? sideOf(name, gesture) * 9 * amount : 0;
  return { left: hand(REST.left), right: hand(REST.right), lean };
}

function gazeDuring(name: Character, cue: Cue | undefined): number {
  if (!cue || cue.speaker === NARRATOR) return 0;
  if (cue.speaker !== name) return sideOf(name, cue.speaker);
  return isCharacter(cue.gesture) ? sideOf(name, cue.gesture) : 0;
}

export function poseAt(name: Character, cues: readonly Cue[], time: number): Pose {
  const place = cues.findLastIndex(({ start }) => start <= time);
  const cue = cues[place];
  const seat = CAST.indexOf(name);
  const still: Pose = {
    ...gesturing(name, 'talk', 0, 0),
    nod: 0,
    gaze: 0,
    mouth: 0,
    brows: 0,
    blinking: (time + seat * 1.3) % (4.1 + seat * 0.37) < 0.12,
    speaking: false,
  };
  if (!cue) return still;

  if (place === cues.length - 1 && time > cue.end - EASE_SECONDS) {
    const { votedFor } = OUTCOME[name];
    const amount = ease((time - cue.end) / EASE_SECONDS + 1);
    return {
      ...still,
      ...gesturing(name, votedFor, amount, 0),
      gaze: sideOf(name, votedFor) * amount,
      brows: -amount,
    };
  }

  const begun = ease((time - cue.start) / EASE_SECONDS);
  const gaze = gazeDuring(name, cues[place - 1]) * (1 - begun) + gazeDuring(name, cue) * begun;
  const amount = Math.min(begun, ease(((cues[place + 1]?.start ?? Infinity) - time) / EASE_SECONDS));
  if (cue.speaker !== name) return { ...still, gaze, brows: cue.gesture === name ? amount : 0 };

  const beat = time < cue.end ? Math.sin((time - cue.start) * 7) : 0;
  return {
    ...still,
    ...gesturing(name, cue.gesture, amount, beat),
    gaze,
    nod: Math.round(beat * 2),
    mouth: loudnessAt(cue, time),
    brows: amount * (isCharacter(cue.gesture) ? -1 : 0.7),
    speaking: true,
  };
}
