import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KOKORO_FOLDER, KOKORO_RATE, openKokoro, withoutSilentEnds, type Speak } from './kokoro';
import { LINES, type Gesture, type Speaker } from './screenplay';

const BREATH_SECONDS = 0.55;
/** A gesture needs the shortest video window to itself. */
const SHORTEST_TURN = 2;
const LOUDNESS = 0.09;

const VOICES: Record<Speaker, [voice: string, speed: number]> = {
  Narrator: ['am_onyx', 1],
  Maren: ['bf_emma', 1.1],
  Tobin: ['am_puck', 1.1],
  Juno: ['af_heart', 1.1],
  Oskar: ['bm_george', 1.15],
  Priya: ['af_kore', 1.15],
};

export interface Cue {
  speaker: Speaker;
  gesture: Gesture;
  text: string;
  start: number;
  end: number;
  sound: Float32Array;
}

function rootMeanSquare(sound: Float32Array): number {
  return Math.sqrt(sound.reduce((sum, sample) => sum + sample * sample, 0) / Math.max(1, sound.length));
}

let speak: Speak | undefined;

/** Speaking is slower than real time, so each line is kept. */
async function spoken(speaker: Speaker, text: string): Promise<Float32Array> {
  const line = [text, ...VOICES[speaker]] as const;
  const path = join(KOKORO_FOLDER, createHash('sha256').update(line.join()).digest('hex'));
  if (!existsSync(path)) writeFileSync(path, await (speak ??= await openKokoro())(...line));
  const sound = withoutSilentEnds(new Float32Array(Uint8Array.from(readFileSync(path)).buffer));
  const gain = LOUDNESS / rootMeanSquare(sound);
  return sound.map((sample) => sample * gain);
}

export async function recordLines(): Promise<Cue[]> {
  const cues: Cue[] = [];
  let free = 1;
  for (const [speaker, gesture, text] of LINES) {
    const sound = await spoken(speaker, text);
    const start = Math.ceil(free * 10) / 10;
    const end = start + sound.length / KOKORO_RATE;
    free = Math.max(end + BREATH_SECONDS, start + SHORTEST_TURN);
    cues.push({ speaker, gesture, text, start, end, sound });
  }
  return cues;
}

export function mixSoundtrack(cues: readonly Cue[], seconds: number): Float32Array {
  const track = new Float32Array(seconds * KOKORO_RATE);
  for (const { sound, start } of cues) track.set(sound, Math.round(start * KOKORO_RATE));
  return track;
}

/** From 0 to 1, over the next twentieth of a second. */
export function loudnessAt({ sound, start }: Cue, time: number): number {
  const first = Math.max(0, Math.round((time - start) * KOKORO_RATE));
  return Math.min(1, rootMeanSquare(sound.subarray(first, first + KOKORO_RATE / 20)) / (1.4 * LOUDNESS));
}
