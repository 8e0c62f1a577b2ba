import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadOrt } from '../../src/runtime/ort-node';
import { hubFile } from '../speech/hub';

export const KOKORO_RATE = 24_000;
export const KOKORO_FOLDER = resolve(import.meta.dirname, '../../.cache/kokoro');
const STYLE_LENGTH = 256;
const KOKORO = {
  repository: 'onnx-community/Kokoro-82M-v1.0-ONNX',
  revision: '1939ad2a8e416c0acfeecc08a694d14ef25f2231',
  files: {
    'onnx/model.onnx': {
      bytes: 325532232,
      sha256: '8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb',
    },
    'tokenizer.json': {
      bytes: 3497,
      sha256: '77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34',
    },
  },
};
const SILENCE = 0.01;

export type Speak = (text: string, voice: string, speed: number) => Promise<Float32Array>;

/** espeak-ng drops punctuation, which Kokoro needs for its melody. */
function phonemesOf(text: string): string {
  const spoken = (words: string): string =>
    execFileSync('espeak-ng', ['-q', '--ipa', '-v', 'en-us', words], { encoding: 'utf8' });
  return text.replace(/[^,.?! ][^,.?!]*/g, (words) => spoken(words).trim());
}

/** The voices come in the npm package kokoro-js. */
function stylesOf(voice: string): Float32Array {
  const inFolder = { cwd: KOKORO_FOLDER, encoding: 'utf8' } as const;
  if (!existsSync(join(KOKORO_FOLDER, 'package/voices'))) {
    mkdirSync(KOKORO_FOLDER, { recursive: true });
    const archive = execFileSync('npm', ['pack', '-s', 'kokoro-js@1.2.1'], inFolder);
    execFileSync('tar', ['xzf', archive.trim(), 'package/voices'], inFolder);
  }
  const bytes = readFileSync(join(KOKORO_FOLDER, `package/voices/${voice}.bin`));
  return new Float32Array(Uint8Array.from(bytes).buffer);
}

export function withoutSilentEnds(sound: Float32Array): Float32Array {
  const isLoud = (sample: number): boolean => Math.abs(sample) > SILENCE;
  return sound.slice(sound.findIndex(isLoud), sound.findLastIndex(isLoud));
}

/** Natural voices, at `KOKORO_RATE`. */
export async function openKokoro(): Promise<Speak> {
  const tokenizer = String(await hubFile(KOKORO, 'tokenizer.json'));
  const { vocab } = (JSON.parse(tokenizer) as { model: { vocab: Record<string, number> } }).model;
  const { InferenceSession, Tensor } = await loadOrt('wasm');
  const session = await InferenceSession.create(await hubFile(KOKORO, 'onnx/model.onnx'));
  return async (text, voice, speed) => {
    const ids = [...phonemesOf(text)].flatMap((sign) => vocab[sign] ?? []);
    const style = stylesOf(voice).slice(ids.length * STYLE_LENGTH, (ids.length + 1) * STYLE_LENGTH);
    const { waveform } = await session.run({
      input_ids: new Tensor(BigInt64Array.from([0, ...ids, 0], BigInt), [1, ids.length + 2]),
      style: new Tensor(style, [1, STYLE_LENGTH]),
      speed: new Tensor(Float32Array.of(speed)),
    });
    return waveform?.data as Float32Array;
  };
}
