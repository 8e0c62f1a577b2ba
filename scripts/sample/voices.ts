import { execFileSync } from 'node:child_process';
import { LINES, type Gesture, type Speaker } from './screenplay';

export const SAMPLE_RATE = 22050;
const WAV_HEADER_BYTES = 44;
const BREATH_SECONDS = 0.4;
const SILENCE = 200;

const VOICES: Record<Speaker, { voice: string; pitch: number; wordsPerMinute: number }> = {
  Narrator: { voice: 'en-gb-x-rp+m1', pitch: 25, wordsPerMinute: 165 },
  Maren: { voice: 'en-gb+f2', pitch: 50, wordsPerMinute: 180 },
  Tobin: { voice: 'en-us+m3', pitch: 55, wordsPerMinute: 188 },
  Juno: { voice: 'en-us+f4', pitch: 68, wordsPerMinute: 182 },
  Oskar: { voice: 'en-gb-scotland+m7', pitch: 30, wordsPerMinute: 172 },
  Priya: { voice: 'en-gb-x-rp+f5', pitch: 58, wordsPerMinute: 186 },
};

export interface Cue {
  speaker: Speaker;
  gesture: Gesture;
  text: string;
  start: number;
  end: number;
  sound: Int16Array;
}

function speak(speaker: Speaker, text: string): Int16Array {
  const { voice, pitch, wordsPerMinute } = VOICES[speaker];
  const wav = execFileSync('espeak-ng', [
    '-v',
    voice,
    '-p',
    `${pitch}`,
    '-s',
    `${wordsPerMinute}`,
    '--stdout',
    text,
  ]);
  const sound = new Int16Array(Uint8Array.from(wav.subarray(WAV_HEADER_BYTES)).buffer);
  return sound.subarray(0, sound.findLastIndex((sample) => Math.abs(sample) > SILENCE) + 1);
}

/** Every line starts on a whole second, because the dataset's timestamps have no fractions. */
export function recordLines(): Cue[] {
  let free = 1;
  return LINES.map(([speaker, gesture, text]) => {
    const sound = speak(speaker, text);
    const start = Math.ceil(free);
    const end = start + sound.length / SAMPLE_RATE;
    free = end + BREATH_SECONDS;
    return { speaker, gesture, text, start, end, sound };
  });
}

export function mixSoundtrack(cues: readonly Cue[], seconds: number): Int16Array {
  const track = new Int16Array(seconds * SAMPLE_RATE);
  for (const { sound, start } of cues) track.set(sound, start * SAMPLE_RATE);
  return track;
}

/** From 0 to 1, over the next twentieth of a second. */
export function loudnessAt({ sound, start }: Cue, time: number): number {
  const first = Math.max(0, Math.round((time - start) * SAMPLE_RATE));
  const slice = sound.subarray(first, first + SAMPLE_RATE / 20);
  const power = slice.reduce((sum, sample) => sum + sample * sample, 0) / Math.max(1, slice.length);
  return Math.min(1, Math.sqrt(power) / 4000);
}
