import { mean, range, sum } from 'd3';
import type { Sessions } from '../runtime/engine';
import { SAMPLE_RATE, TICKS_PER_SECOND, type Span } from './passage';
import type { SpeechManifest } from './speech-manifest';

/** Each moment is judged in this many overlapping chunks. */
const COVERAGE = 2;
const TICK_SAMPLES = SAMPLE_RATE / TICKS_PER_SECOND;
const QUIETEST_DECIBELS = -60;

/** For each of the few speakers that one chunk tells apart, the chance that they speak in each tick from `first` on. */
export interface Chunk {
  first: number;
  speakers: Float32Array[];
}

/** Who speaks when, in a stretch of sound. */
export interface Activity {
  chunks: Chunk[];
  /** For each tick, the chance that anyone speaks, and that two do. */
  speech: Float32Array;
  overlap: Float32Array;
}

export function ticksOf({ start, end }: Span): number[] {
  const first = Math.floor(start * TICKS_PER_SECOND);
  return range(first, Math.max(first + 1, Math.ceil(end * TICKS_PER_SECOND)));
}

export async function findActivity(
  sound: Float32Array,
  { ort, graphs }: Sessions<'segmenter'>,
  { chunkSeconds, classes }: SpeechManifest['segmenter'],
): Promise<Activity> {
  const [ticks, chunkTicks] = [Math.ceil(sound.length / TICK_SAMPLES), chunkSeconds * TICKS_PER_SECOND];
  const spare = Math.max(0, ticks - chunkTicks);
  const steps = Math.ceil((spare * COVERAGE) / chunkTicks);
  const [speech, overlap, looks] = [
    new Float32Array(ticks),
    new Float32Array(ticks),
    new Float32Array(ticks),
  ];
  const chunks: Chunk[] = [];
  for (const step of range(steps + 1)) {
    const first = steps && Math.round((step * spare) / steps);
    const input = new Float32Array(chunkTicks * TICK_SAMPLES);
    input.set(sound.subarray(first * TICK_SAMPLES, (first + chunkTicks) * TICK_SAMPLES));
    const { logits } = await graphs.segmenter.run({
      input_values: new ort.Tensor(input, [1, 1, input.length]),
    });
    const logChances = logits?.data as Float32Array;
    const framesPerTick = logChances.length / classes.length / chunkTicks;
    const length = Math.min(chunkTicks, ticks - first);
    const speakers = range(Math.max(...classes.flat()) + 1).map(() => new Float32Array(length));
    const add = (values: Float32Array | undefined, at: number, amount: number): void => {
      if (values) values[at] = (values[at] ?? 0) + amount;
    };
    for (const tick of range(length)) {
      const frames = range(Math.floor(tick * framesPerTick), Math.floor((tick + 1) * framesPerTick));
      add(looks, first + tick, 1);
      for (const [index, talking] of classes.entries()) {
        const chance =
          mean(frames, (frame) => Math.exp(logChances[frame * classes.length + index] ?? 0)) ?? 0;
        for (const speaker of talking) add(speakers[speaker], tick, chance);
        if (talking.length > 0) add(speech, first + tick, chance);
        if (talking.length > 1) add(overlap, first + tick, chance);
      }
    }
    chunks.push({ first, speakers });
  }
  const averaged = (totals: Float32Array): Float32Array =>
    totals.map((total, tick) => total / (looks[tick] ?? 1));
  return { chunks, speech: averaged(speech), overlap: averaged(overlap) };
}

/** How much each of a chunk's speakers says within a span, in ticks. */
export function talkIn({ first, speakers }: Chunk, span: Span): number[] {
  return speakers.map((chances) => sum(ticksOf(span), (tick) => chances[tick - first]));
}

/** The chance that one person speaks in both spans, by the chunks that hear both. */
export function sameSpeaker({ chunks }: Activity, one: Span, other: Span): number {
  let [same, all] = [1e-3, 1e-3];
  for (const chunk of chunks) {
    const [first, second] = [talkIn(chunk, one), talkIn(chunk, other)];
    same += sum(first, (ticks, speaker) => ticks * (second[speaker] ?? 0));
    all += sum(first) * sum(second);
  }
  return same / all;
}

export function talkersOf({ speech, overlap }: Activity): Uint8Array {
  return Uint8Array.from(speech, (chance, tick) => Number(chance > 0.5) + Number((overlap[tick] ?? 0) > 0.5));
}

export function levelsOf(sound: Float32Array): Uint8Array {
  return Uint8Array.from(range(Math.ceil(sound.length / TICK_SAMPLES)), (tick) => {
    const power =
      mean(sound.subarray(tick * TICK_SAMPLES, (tick + 1) * TICK_SAMPLES), (sample) => sample ** 2) ?? 0;
    return 255 * Math.max(0, Math.min(1, 1 - (10 * Math.log10(power)) / QUIETEST_DECIBELS));
  });
}
