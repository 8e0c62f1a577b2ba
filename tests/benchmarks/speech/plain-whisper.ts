import { maxIndex } from 'd3';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../../../src/runtime/engine';
import { loadTokenizer } from '../../../src/runtime/tokenizer';
import { SAMPLE_RATE } from '../../../src/speech/passage';
import type { SpeechManifest } from '../../../src/speech/speech-manifest';
import { lineageOf, TokenTree, type Branch } from '../../../src/speech/words/token-tree';

/** The same weights with nothing around them: fixed windows, the likeliest token each time, and no guards. */
export async function plainWhisper(folder: string, { whisper, files, language }: SpeechManifest) {
  const read = (role: keyof typeof files) => readFileSync(join(folder, files[role].path));
  const graphs = { vocabulary: read('vocabulary'), encoder: read('encoder'), decoder: read('decoder') };
  const engine = await Engine.open({ graphs, choice: 'wasm', checkKnownAnswer: async () => undefined });
  const [tokenizer, { tokens }] = [loadTokenizer(read('tokenizer')), whisper];
  const task = [tokens.languages[language]!, tokens.transcribe, tokens.noTimestamps];
  return (sound: Float32Array): Promise<string> =>
    engine.run(async (sessions) => {
      const said: number[] = [];
      const window = new Float32Array(whisper.windowSeconds * SAMPLE_RATE);
      for (let first = 0; first < sound.length; first += window.length) {
        window.fill(0).set(sound.subarray(first, first + window.length));
        const tree = await TokenTree.over(window, sessions, whisper);
        let last = task.reduce<Branch>((parent, token) => ({ token, parent }), {
          token: tokens.start,
          parent: null,
        });
        let next = (await tree.read(lineageOf(last))).at(-1)!;
        for (let length = 0; length < whisper.mostTokens; length++) {
          for (const token of tokens.suppressed) next[token] = -Infinity;
          last = { token: maxIndex(next.subarray(0, tokens.end + 1)), parent: last };
          if (last.token === tokens.end) break;
          said.push(last.token);
          next = (await tree.read([last]))[0]!;
        }
      }
      return said.length > 0 ? tokenizer.decode(said) : '';
    });
}
