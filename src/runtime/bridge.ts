import { wrap, type Remote } from 'comlink';
import { LensError } from '../game/errors';

export class WorkerError extends LensError {
  override name = 'WorkerError';
}

interface Running<Api> {
  worker: Worker;
  remote: Remote<Api>;
  pending: Set<(reason: unknown) => void>;
  ready: Promise<unknown>;
}

export interface BridgeOptions<Api> {
  /** Names the stage in messages: "text", "video". */
  stage: string;
  spawn: () => Worker;
  /** Runs in each new worker before any call, to load its model. Pass callbacks with comlink's `proxy`. */
  prepare?: (remote: Remote<Api>) => Promise<unknown>;
}

/** A comlink worker that starts when needed, ends on abort or failure, and starts again on the next call. */
export class WorkerBridge<Api> {
  #running: Running<Api> | undefined;
  readonly #options: BridgeOptions<Api>;

  constructor(options: BridgeOptions<Api>) {
    this.#options = options;
  }

  /** Aborting `signal` ends the worker, and with it every call in flight. */
  async call<Result>(work: (remote: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const running = (this.#running ??= this.#start());
    const onAbort = (): void => this.#end(running, signal?.reason);
    signal?.addEventListener('abort', onAbort);
    let interrupt: (reason: unknown) => void = () => undefined;
    try {
      return await new Promise<Result>((resolve, reject) => {
        running.pending.add((interrupt = reject));
        running.ready.then(() => work(running.remote)).then(resolve, reject);
      });
    } finally {
      running.pending.delete(interrupt);
      signal?.removeEventListener('abort', onAbort);
    }
  }

  /** As `call`, for a worker that is not needed again. */
  callOnce<Result>(work: (remote: Remote<Api>) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    return this.call(work, signal).finally(() => this.stop());
  }

  /** Ends the worker. Calls in flight reject with an AbortError. */
  stop(): void {
    if (this.#running) this.#end(this.#running, new DOMException('Stopped', 'AbortError'));
  }

  #start(): Running<Api> {
    const worker = this.#options.spawn();
    const remote = wrap<Api>(worker);
    const ready = this.#options.prepare?.(remote) ?? Promise.resolve();
    const running: Running<Api> = { worker, remote, ready, pending: new Set() };
    ready.catch((error: unknown) => this.#end(running, error));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const what = event.message ? `stopped (${event.message})` : 'could not be loaded';
      this.#end(
        running,
        new WorkerError(`The ${this.#options.stage} worker ${what}. Try again, or reload the page.`),
      );
    });
    return running;
  }

  #end(running: Running<Api>, reason: unknown): void {
    running.worker.terminate();
    if (this.#running === running) this.#running = undefined;
    for (const reject of running.pending) reject(reason);
  }
}
