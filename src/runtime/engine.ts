import { loadOrt } from '#ort';
import type * as Ort from 'onnxruntime-web';
import { messageOf } from '../game/errors';
import { chooseBackend, type Backend, type BackendChoice, type BackendStatus } from './backend';
import { ModelError } from './manifest';

/** A model's graphs, ready to run on one back end. */
export interface Sessions<Graph extends string> {
  ort: typeof Ort;
  backend: Backend;
  graphs: Record<Graph, Ort.InferenceSession>;
}

export interface EngineOptions<Graph extends string> {
  graphs: Record<Graph, Uint8Array>;
  choice: BackendChoice;
  /** Graphs that stay on the processor on either back end, such as those of many small steps. */
  onProcessor?: readonly Graph[];
  /** Outputs that the caller reads from the GPU's buffer, when they are computed there. */
  keptOnGpu?: readonly string[];
  /** Runs the manifest's known input, and throws unless the known output comes back. */
  checkKnownAnswer: (sessions: Sessions<Graph>) => Promise<void>;
  onBackend?: (status: BackendStatus) => void;
}

/** Throws unless every value is within `tolerance` of the expected one. NaN is never within it. */
export function assertClose(actual: ArrayLike<number>, expected: readonly number[], tolerance: number): void {
  const wrong = expected.findIndex(
    (value, index) => !(Math.abs((actual[index] ?? NaN) - value) <= tolerance),
  );
  if (wrong < 0) return;
  throw new ModelError(
    `its known input gave ${String(actual[wrong])} where the manifest says ${String(expected[wrong])}`,
  );
}

/** Runs a model on WebGPU or wasm, and carries on in wasm when WebGPU is wrong, throws or is lost. */
export class Engine<Graph extends string> {
  #sessions!: Sessions<Graph>;
  #status!: BackendStatus;
  #deviceLost = false;
  #interruptRun: ((error: Error) => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #millisecondsRunning = 0;
  /** Kept only while there may be a fall back to wasm. */
  #graphBytes: Record<string, Uint8Array>;
  readonly #options: Omit<EngineOptions<Graph>, 'graphs'>;

  private constructor({ graphs, ...options }: EngineOptions<Graph>) {
    this.#graphBytes = graphs;
    this.#options = options;
  }

  static async open<Graph extends string>(options: EngineOptions<Graph>): Promise<Engine<Graph>> {
    const engine = new Engine(options);
    const status = await chooseBackend(options.choice);
    try {
      await engine.#start(status);
    } catch (error) {
      if (status.backend === 'wasm') throw error;
      await engine.#fallBack(error);
    }
    return engine;
  }

  get status(): BackendStatus {
    return this.#status;
  }

  /** Time spent in `run`'s work so far, for the benchmark. */
  get millisecondsRunning(): number {
    return this.#millisecondsRunning;
  }

  /** Calls take turns. `work` is called again in wasm if WebGPU fails, so it must not use up its inputs. */
  run<Result>(work: (sessions: Sessions<Graph>) => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(async () => {
      const began = performance.now();
      try {
        return await this.#unlessDeviceLost(() => work(this.#sessions));
      } catch (error) {
        if (this.#sessions.backend === 'wasm') throw error;
        await this.#fallBack(error);
        return await work(this.#sessions);
      } finally {
        this.#millisecondsRunning += performance.now() - began;
      }
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async dispose(): Promise<void> {
    await this.#queue;
    await Promise.allSettled(
      Object.values<Ort.InferenceSession>(this.#sessions.graphs).map((graph) => graph.release()),
    );
  }

  /** A run on a lost device may never finish, or finish with zeros. */
  #unlessDeviceLost<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#sessions.backend === 'wasm') return work();
    return new Promise((resolve, reject) => {
      this.#interruptRun = reject;
      if (this.#deviceLost) reject(new Error('the GPU device was lost'));
      else work().then(resolve, reject);
    });
  }

  async #start(status: BackendStatus): Promise<void> {
    const { backend } = status;
    const ort = await loadOrt(backend);
    const keptOnGpu = (backend === 'webgpu' && this.#options.keptOnGpu) || [];
    const graphs: Partial<Record<string, Ort.InferenceSession>> = {};
    for (const [name, bytes] of Object.entries(this.#graphBytes)) {
      const options = {
        logSeverityLevel: 2,
        preferredOutputLocation: Object.fromEntries(
          keptOnGpu.map((output) => [output, 'gpu-buffer' as const]),
        ),
        executionProviders: [this.#options.onProcessor?.includes(name as Graph) ? 'wasm' : backend],
      } as const;
      graphs[name] = await ort.InferenceSession.create(bytes, options);
    }
    this.#sessions = { ort, backend, graphs: graphs as Sessions<Graph>['graphs'] };
    if (backend === 'webgpu') {
      const device = (await ort.env.webgpu.device) as GPUDevice | undefined;
      void device?.lost.then(() => {
        this.#deviceLost = true;
        this.#interruptRun?.(new Error('the GPU device was lost'));
      });
    }
    await this.#unlessDeviceLost(() => this.#options.checkKnownAnswer(this.#sessions));
    if (backend === 'wasm') this.#graphBytes = {};
    this.#status = status;
    this.#options.onBackend?.(status);
  }

  /** Uses the wasm-only build, whose state a failed WebGPU run cannot have spoilt. */
  #fallBack(error: unknown): Promise<void> {
    return this.#start({ backend: 'wasm', fallbackReason: messageOf(error).replace(/\.$/, '') });
  }
}
