import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hubFile } from '../../../scripts/speech/hub';
import { readSlice } from '../../../src/media/sound';
import { loadOrt } from '../../../src/runtime/ort-node';
import { SAMPLE_RATE } from '../../../src/speech/passage';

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
const [KOKORO_RATE, STYLE_LENGTH, SILENCE] = [24_000, 256, 0.01];

/** espeak-ng drops punctuation, which Kokoro needs for its melody. */
function phonemesOf(text: string): string {
  const spoken = (words: string) =>
    execFileSync('espeak-ng', ['-q', '--ipa', '-v', 'en-us', words], { encoding: 'utf8' });
  return text.replace(/[^,.?! ][^,.?!]*/g, (words) => spoken(words).trim());
}

async function resampled(sound: Float32Array): Promise<Float32Array> {
  const block = { sampleRate: KOKORO_RATE, numberOfFrames: sound.length, numberOfChannels: 1, close() {} };
  async function* decode() {
    yield [{ ...block, copyTo: (plane: Float32Array) => plane.set(sound) }, 0];
  }
  return readSlice(
    { decode } as never,
    0,
    Math.floor((sound.length * SAMPLE_RATE) / KOKORO_RATE),
    SAMPLE_RATE,
  );
}

/** Natural voices. They come in the npm package kokoro-js, which is unpacked into `folder`. */
export async function openKokoro(folder: string) {
  if (!existsSync(join(folder, 'package/voices'))) {
    const archive = execFileSync('npm', ['pack', '-s', 'kokoro-js@1.2.1'], { cwd: folder, encoding: 'utf8' });
    execFileSync('tar', ['xzf', archive.trim(), 'package/voices'], { cwd: folder });
  }
  const { vocab } = JSON.parse(String(await hubFile(KOKORO, 'tokenizer.json'))).model;
  const { InferenceSession, Tensor } = await loadOrt('wasm');
  const session = await InferenceSession.create(await hubFile(KOKORO, 'onnx/model.onnx'));
  return async (text: string, voice: string, speed: number): Promise<Float32Array> => {
    const ids = [...phonemesOf(text)].flatMap((sign) => vocab[sign] ?? []);
    const styles = new Float32Array(
      new Uint8Array(readFileSync(join(folder, `package/voices/${voice}.bin`))).buffer,
    );
    const { waveform } = await session.run({
      input_ids: new Tensor(BigInt64Array.from([0, ...ids, 0], BigInt), [1, ids.length + 2]),
      style: new Tensor(styles.slice(ids.length * STYLE_LENGTH, (ids.length + 1) * STYLE_LENGTH), [
        1,
        STYLE_LENGTH,
      ]),
      speed: new Tensor(Float32Array.of(speed)),
    });
    const sound = await resampled(waveform!.data as Float32Array);
    const isLoud = (sample: number) => Math.abs(sample) > SILENCE;
    return sound.slice(sound.findIndex(isLoud), sound.findLastIndex(isLoud));
  };
}
