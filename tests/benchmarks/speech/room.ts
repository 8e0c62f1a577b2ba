import { range } from 'd3';
import type { Random } from '../../../src/metrics/random';
import { SAMPLE_RATE } from '../../../src/speech/passage';

const ECHOES = { count: 150, seconds: 0.35, strength: 0.11 };

/** Heard from one seat: a direct sound, and echoes that die away. */
export function seatIn(random: Random): (sound: Float32Array, into: Float32Array, start: number) => void {
  const gain = 0.5 + random() / 2;
  const echoes = range(ECHOES.count).map(() => {
    const late = random();
    return [
      Math.round(late * ECHOES.seconds * SAMPLE_RATE),
      (random() * 2 - 1) * ECHOES.strength * 2 * 0.01 ** late,
    ];
  });
  return (sound, into, start) => {
    for (const [delay, strength] of [[0, 1], ...echoes] as [number, number][]) {
      const first = Math.round(start * SAMPLE_RATE) + delay;
      for (let at = 0; at < sound.length; at++) into[first + at]! += sound[at]! * strength * gain;
    }
  };
}

/** A fan's rumble with some hiss. */
export function noise(seconds: number, level: number, random: Random): Float32Array {
  let rumble = 0;
  return new Float32Array(Math.round(seconds * SAMPLE_RATE)).map(() => {
    const white = random() * 2 - 1;
    rumble = 0.97 * rumble + white / 3;
    return level * (rumble + white / 2);
  });
}

/** Plucked chords, a tune with vibrato in the range of a voice, and a drum. */
export function music(seconds: number, random: Random): Float32Array {
  const [beat, scale] = [SAMPLE_RATE / 2, [0, 3, 5, 7, 10, 12]];
  const pitch = (lowest: number) => lowest * 2 ** (scale[Math.floor(random() * scale.length)]! / 12);
  const tone = (turns: number) =>
    [1, 2, 3, 4].reduce((sum, k) => sum + Math.sin(2 * Math.PI * k * turns) / k, 0);
  const sound = new Float32Array(seconds * SAMPLE_RATE);
  for (let first = 0; first < sound.length; first += beat) {
    const [bass, tune] = [pitch(110), pitch(220)];
    for (let at = 0; at < beat; at++) {
      const time = at / SAMPLE_RATE;
      const chord = (tone(bass * time) + tone(bass * 1.5 * time)) * Math.exp(-5 * time);
      const sung = tone(tune * time + Math.sin(35 * time) / 8) * Math.sin((Math.PI * at) / beat);
      sound[first + at] = 0.06 * (chord + sung + 3 * (random() - 0.5) * Math.exp(-40 * time));
    }
  }
  return sound;
}
