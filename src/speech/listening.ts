import { rollups, sum } from 'd3';
import { LensError } from '../game/errors';
import { SAMPLE_RATE, speechSeconds, type Passage } from './passage';
import type { SpeechManifest } from './speech-manifest';
import type { SoundWindow } from './speech-model';

/** Seconds of foreign speech after which the rest of a recording is not waited for. */
const FOREIGN_ENOUGH = 20;

/** The model, in this thread or in a worker. */
export type Listen = (window: SoundWindow) => Promise<Passage | null>;

export interface Stream {
  /** Mono at `SAMPLE_RATE`, without gaps. */
  slices: AsyncIterable<Float32Array>;
  /** Where the first slice begins, in seconds. */
  start: number;
  /** It is being recorded, so each pause ends a passage. */
  live?: boolean;
}

export function joined(sounds: readonly Float32Array[]): Float32Array<ArrayBuffer> {
  const whole = new Float32Array(sum(sounds, ({ length }) => length));
  sounds.reduce((offset, sound) => (whole.set(sound, offset), offset + sound.length), 0);
  return whole;
}

/** Holds little more than one window of sound, however long the stream is. */
export async function* passagesIn(
  { slices, start, live }: Stream,
  { whisper }: SpeechManifest,
  listen: Listen,
): AsyncGenerator<Passage> {
  const windowSamples = whisper.windowSeconds * SAMPLE_RATE;
  let pending = new Float32Array();
  async function* take(kind: SoundWindow['kind']): AsyncGenerator<Passage> {
    const passage = await listen({ sound: pending.slice(0, windowSamples), start, kind });
    if (!passage) return;
    pending = pending.subarray(Math.round((passage.end - start) * SAMPLE_RATE));
    start = passage.end;
    yield passage;
  }
  for await (const slice of slices) {
    pending = joined([pending, slice]);
    while (pending.length > windowSamples) yield* take('full');
    if (live) yield* take('growing');
  }
  while (pending.length > 0) yield* take('last');
}

const languageName = (code: string): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

/** Throws once most of the speech is in another language. Otherwise says what was left out for that reason, if anything. */
export function checkLanguage(
  passages: readonly Passage[],
  fileName: string,
  language: string,
  isWhole: boolean,
): string | null {
  const bySeconds = rollups(
    passages,
    (some) => sum(some, speechSeconds),
    ({ foreign }) => foreign,
  ).sort((one, other) => other[1] - one[1]);
  const [code] = bySeconds.find(([foreign]) => foreign) ?? [];
  if (!code) return null;
  const seconds = sum(bySeconds, ([foreign, spoken]) => (foreign ? spoken : 0));
  const cause = `sounds like ${languageName(code)}, and the models know only ${languageName(language)}`;
  if (seconds > sum(passages, speechSeconds) / 2 && (isWhole || seconds > FOREIGN_ENOUGH))
    throw new LensError(`The speech in ${fileName} ${cause}.`);
  return `${Math.round(seconds)} s of speech is left out: it ${cause}.`;
}
