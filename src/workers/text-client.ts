import { proxy } from 'comlink';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import type { ModelSource, OnDownload } from '../runtime/model-source';
import { linesWithoutEachWord } from '../strategy/attribution';
import type { TextManifest } from '../strategy/text-manifest';
import type { Line, TextOutput } from '../strategy/text-output';
import { WorkerBridge } from './bridge';
import type { TextWorker } from './text.worker';

export interface TextEvents {
  onDownload?: OnDownload;
  onBackend?: (status: BackendStatus) => void;
}

/** One text model on one choice of back end, in a worker. */
export class TextClient {
  readonly #bridge: WorkerBridge<TextWorker>;
  #manifest: TextManifest | undefined;

  constructor(
    source: ModelSource,
    readonly choice: BackendChoice,
    events: TextEvents = {},
  ) {
    const onDownload: OnDownload = (loaded, total) => events.onDownload?.(loaded, total);
    const onBackend = (status: BackendStatus): void => events.onBackend?.(status);
    this.#bridge = new WorkerBridge<TextWorker>({
      stage: 'text',
      spawn: () => new Worker(new URL('./text.worker.ts', import.meta.url), { type: 'module', name: 'text' }),
      prepare: (remote) => remote.load(source, choice, proxy(onDownload), proxy(onBackend)),
    });
  }

  load(): Promise<TextManifest> {
    return this.#bridge.call(async (remote) => (this.#manifest ??= await remote.manifest()));
  }

  /** Outputs for `lines[from]` onwards. The lines before it are context. */
  predict(lines: readonly Line[], from: number): Promise<TextOutput[]> {
    const plain = lines.map(({ speaker, text }) => ({ speaker, text }));
    return this.#bridge.call(async (remote) => {
      const start = performance.now();
      const { outputs, onnxMilliseconds } = await remote.predict(plain, from);
      // For the benchmark's observer. Cleared, or a long day's calls would pile up.
      performance.measure('text-call', { start, detail: { onnxMilliseconds } });
      performance.clearMeasures('text-call');
      return outputs;
    });
  }

  async predictLast(lines: readonly Line[]): Promise<TextOutput> {
    const [output] = await this.predict(lines, lines.length - 1);
    if (!output) throw new RangeError('There is no line to predict.');
    return output;
  }

  async withoutEachWord(lines: readonly Line[]): Promise<{ word: string; output: TextOutput }[]> {
    const results = [];
    for (const variant of linesWithoutEachWord(lines)) {
      results.push({ word: variant.word, output: await this.predictLast(variant.lines) });
    }
    return results;
  }

  tokensOf(text: string): Promise<{ token: string; id: number }[]> {
    return this.#bridge.call((remote) => remote.tokensOf(text));
  }

  /** Ends the worker. The next call starts another. */
  stop(): void {
    this.#bridge.stop();
  }
}
