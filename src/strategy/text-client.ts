import type { Player } from '../game/game';
import { ModelClient, type ClientArguments } from '../runtime/model-client';
import { linesWithoutEachWord } from './attribution';
import { textManifestSchema, type TextManifest } from './text-manifest';
import type { Line, TextOutput } from './text-output';
import type { TextWorker } from './text.worker';

const spawn = (): Worker =>
  new Worker(new URL('./text.worker.ts', import.meta.url), { type: 'module', name: 'text' });

export class TextClient extends ModelClient<TextManifest, TextWorker> {
  constructor(...given: ClientArguments) {
    super({ stage: 'text', schema: textManifestSchema, spawn }, ...given);
  }

  /** Outputs for `lines[from]` onwards. The lines before it are context. Moves are read if `players` are given. */
  predict(lines: readonly Line[], from: number, players?: readonly Player[]): Promise<TextOutput[]> {
    const named = players?.map(({ name, aliases }) => ({ name, aliases }));
    const plain = lines.map(({ speaker, text }) => ({ speaker, text }));
    return this.bridge.call(async (remote) => {
      const start = performance.now();
      const { outputs, onnxMilliseconds } = await remote.predict(plain, from, named);
      // For the benchmark's observer. Cleared, or a long day's calls would pile up.
      performance.measure('text-call', { start, detail: { onnxMilliseconds } });
      performance.clearMeasures('text-call');
      return outputs;
    });
  }

  /** The output for the last of `lines`, such as a typed sentence. */
  async predictLast(lines: readonly Line[], players?: readonly Player[]): Promise<TextOutput> {
    const [output] = await this.predict(lines, lines.length - 1, players);
    if (!output) throw new RangeError('There is no line to predict.');
    return output;
  }

  /** For the last of `lines`: each word, and the output when it is left out. */
  async withoutEachWord(lines: readonly Line[]): Promise<{ word: string; output: TextOutput }[]> {
    const results = [];
    for (const variant of linesWithoutEachWord(lines)) {
      results.push({ word: variant.word, output: await this.predictLast(variant.lines) });
    }
    return results;
  }

  tokensOf(text: string): Promise<{ token: string; id: number }[]> {
    return this.bridge.call((remote) => remote.tokensOf(text));
  }
}
