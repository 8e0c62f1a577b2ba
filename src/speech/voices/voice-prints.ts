import { max, mean, median, range } from 'd3';
import type { Sessions } from '../../runtime/engine';
import { SAMPLE_RATE, type Span, type VoicePrint } from '../passage';
import type { SpeechManifest } from '../speech-manifest';
import { rowsOf, unit, weightedMean } from './vectors';

const SHORTEST_SECONDS = 0.2;
/** Of the loudest band's power. */
const FLOOR = 1e-8;

const meanOf = (rows: readonly Float32Array[]): Float32Array => weightedMean(rows.map((row) => [row, 1]));

/** Of the louder half of the frames, which are the voice more than the room. */
function spectrumOf(frames: readonly Float32Array[]): Float32Array {
  const floor = FLOOR * (max(frames, (bands) => max(bands)) || 1);
  const logs = frames.map((bands) => bands.map((power) => Math.log10(power + floor)));
  const middle = median(logs, (bands) => mean(bands)) ?? 0;
  const spectrum = meanOf(logs.filter((bands) => (mean(bands) ?? 0) >= middle));
  const level = mean(spectrum) ?? 0;
  return spectrum.map((value) => value - level);
}

/** The mean over clips that overlap by half, each as long and as loud as the encoder knows them. */
export async function voicePrintOf(
  { start, end }: Span,
  sound: Float32Array,
  { ort, graphs }: Sessions<'voices'>,
  { clipSeconds, decibels }: SpeechManifest['voices'],
): Promise<VoicePrint> {
  const said = new Float32Array(Math.max(end - start, SHORTEST_SECONDS) * SAMPLE_RATE);
  said.set(sound.subarray(start * SAMPLE_RATE).subarray(0, said.length));
  const gain = 10 ** (decibels / 20) / Math.sqrt(mean(said, (sample) => sample ** 2) || 1);
  const length = Math.min(said.length, Math.round(clipSeconds * SAMPLE_RATE));
  const steps = Math.ceil((2 * (said.length - length)) / length);
  const clips = new Float32Array((steps + 1) * length);
  for (const step of range(steps + 1)) {
    const first = steps && Math.floor((step * (said.length - length)) / steps);
    clips.set(
      said.subarray(first, first + length).map((sample) => sample * gain),
      step * length,
    );
  }
  const outputs = await graphs.voices.run({ sound: new ort.Tensor(clips, [steps + 1, length]) });
  const rows = (name: string): Float32Array[] =>
    rowsOf(outputs[name]?.data as Float32Array, outputs[name]?.dims.at(-1) ?? 1);
  return { encoded: unit(meanOf(rows('voice').map(unit))), spectrum: spectrumOf(rows('bands')) };
}
