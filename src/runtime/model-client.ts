import { proxy, type Remote } from 'comlink';
import type { GenericSchema } from 'valibot';
import type { BackendChoice, BackendStatus } from './backend';
import { WorkerBridge } from './bridge';
import { readManifest, type ModelSource, type OnDownload, type ShippedSources } from './model-source';

export interface ModelEvents {
  onDownload?: OnDownload;
  onBackend?: (status: BackendStatus) => void;
  /** It runs, but not whole. */
  onWarning?: (text: string) => void;
}

export type ClientArguments = [
  source: ModelSource,
  choice: BackendChoice,
  events?: ModelEvents,
  shipped?: ShippedSources,
];

/** What every model's worker exposes, beside its own calls. */
export interface ModelWorker<Manifest> {
  load(
    source: ModelSource,
    manifest: Manifest,
    choice: BackendChoice,
    events: Required<ModelEvents>,
    shipped?: ShippedSources,
  ): Promise<void>;
}

/** One model on one choice of back end, in a worker. Its weights load when a call first needs them. */
export class ModelClient<Manifest, Api extends ModelWorker<Manifest> = ModelWorker<Manifest>> {
  #manifest: Promise<Manifest> | undefined;
  readonly #readManifest: () => Promise<Manifest>;
  protected readonly bridge: WorkerBridge<Api>;

  constructor(
    {
      stage,
      schema,
      spawn,
    }: { stage: string; schema: GenericSchema<unknown, Manifest>; spawn: () => Worker },
    ...[source, choice, events, shipped]: ClientArguments
  ) {
    this.#readManifest = () => readManifest(source, schema);
    const listeners = proxy<Required<ModelEvents>>({
      onDownload: (loaded, total) => events?.onDownload?.(loaded, total),
      onBackend: (status) => events?.onBackend?.(status),
      onWarning: (text) => events?.onWarning?.(text),
    });
    const prepare = async (remote: Remote<Api>): Promise<void> =>
      (remote as unknown as ModelWorker<Manifest>).load(
        source,
        await this.manifest(),
        choice,
        listeners,
        shipped,
      );
    this.bridge = new WorkerBridge({ stage, spawn, prepare });
  }

  manifest(): Promise<Manifest> {
    this.#manifest ??= this.#readManifest();
    this.#manifest.catch(() => (this.#manifest = undefined));
    return this.#manifest;
  }

  /** Loads the weights now, and so checks their files and their known answer. */
  start(): Promise<void> {
    return this.bridge.call(() => Promise.resolve());
  }

  /** Ends the worker, and any download. Calls in flight reject with an AbortError; a later one starts it again. */
  stop(): void {
    this.bridge.stop();
  }
}
