import { untrack } from 'svelte';
import { LensError, messageOf } from '../game/errors';
import { formatBytes } from '../game/wording';
import type { BackendStatus } from '../runtime/backend';
import type { ClientArguments, ModelEvents } from '../runtime/model-client';
import { MANIFEST_NAME, type ModelFile } from '../runtime/manifest';
import type { ModelSource } from '../runtime/model-source';
import { keepFolder, keptFolder } from '../storage/model-folders';
import type { Progress } from './jobs/job.svelte';
import type { Lane } from './jobs/lane.svelte';
import type { Scheduler } from './jobs/scheduler.svelte';
import type { Notices } from './notices.svelte';
import type { Settings } from './settings.svelte';
import { shippedSources } from './shipped-models';

interface SlotClient {
  manifest(): Promise<{ id: string; name: string; files: Partial<Record<string, ModelFile>> }>;
  start(): Promise<void>;
  stop(): void;
}

interface SlotOptions<Client> {
  /** The `kind` in its manifest, by which the shipped folder is found. */
  kind: string;
  /** What the user is to call it, after its kind: a text "model", a video "encoder". */
  noun: string;
  /** A user's folder is kept in the browser, and used again at the next visit. */
  remembersFolder?: boolean;
  importClient: () => Promise<new (...given: ClientArguments) => Client>;
}

/** Holds one model for the page: where it comes from, its download, its back end and its worker. */
export class ModelSlot<Client extends SlotClient = SlotClient> {
  /** Null until `client` has read it. */
  manifest = $state.raw<Awaited<ReturnType<Client['manifest']>> | null>(null);
  /** Null unless it is running. */
  backend = $state.raw<BackendStatus | null>(null);
  /** Why it runs without one of its parts. */
  warning = $state<string | null>(null);
  /** A user's files, in place of the shipped model. */
  folder = $state.raw<File[] | null>(null);
  /** Where a user's folder is tried. */
  readonly trial: Lane;
  #download = $state.raw<{ loaded: number; total: number } | null>(null);
  #client: Client | undefined;
  #recalled: Promise<void> | undefined;

  constructor(
    private readonly needs: { scheduler: Scheduler; settings: Settings; notices: Notices },
    readonly options: SlotOptions<Client>,
  ) {
    this.trial = needs.scheduler.lane({ background: true });
    $effect(() => {
      void this.edition;
      return () => untrack(() => this.#drop());
    });
  }

  /** A new object whenever the model or its back end changes: an input of every stage that uses it. */
  readonly edition = $derived.by(() => [this.folder, this.needs.settings.backendInUse]);

  get name(): string {
    return `${this.options.kind} ${this.options.noun}`;
  }

  get progress(): Progress | null {
    if (!this.#download || this.backend) return null;
    const { loaded, total } = this.#download;
    if (loaded === total) return { label: `Starting the ${this.name}`, fraction: null };
    return { label: `Downloading the ${this.name} (${formatBytes(total)})`, fraction: loaded / total };
  }

  /** With its manifest read. The weights come when it is first called. */
  async client(): Promise<Client> {
    await (this.#recalled ??= this.#recall());
    const Kind = await this.#importClient();
    const events: ModelEvents = {
      onDownload: (loaded, total) => (this.#download = { loaded, total }),
      onBackend: (status) => this.#runsOn(status),
      onWarning: (text) => this.#warn(text),
    };
    const { backendInUse } = this.needs.settings;
    const client = (this.#client ??= new Kind(this.#source(), backendInUse, events, shippedSources()));
    const manifest = await client.manifest();
    if (client !== this.#client) return this.client();
    this.manifest = manifest as typeof this.manifest;
    return client;
  }

  /** Reads the manifest for a view that can do without it. A stage reports the failure when it needs the model. */
  describe(): void {
    this.client().catch(() => undefined);
  }

  /** Tries it in a worker of its own, so that a bad folder leaves the present model running. */
  useFolder(files: File[]): Promise<void> {
    const { noun } = this.options;
    return this.trial.run({
      label: `Checking the ${noun}…`,
      work: async ({ signal }) => {
        const trial = new (await this.#importClient())({ files }, this.needs.settings.backendInUse);
        signal.addEventListener('abort', () => trial.stop());
        try {
          await trial.start();
        } catch (cause) {
          throw new LensError(`That ${noun} cannot be used. ${messageOf(cause)} The present ${noun} stays.`);
        } finally {
          trial.stop();
        }
        const manifest = await trial.manifest();
        this.#use(files, manifest as typeof this.manifest);
        const names = [MANIFEST_NAME, ...Object.values(manifest.files).map((file) => file?.path)];
        const kept = await this.#remember(files.filter(({ name }) => names.includes(name)));
        return `Now using the ${noun} ${manifest.id}.${kept ? '' : ' It lasts for this visit.'}`;
      },
    });
  }

  async useShipped(): Promise<void> {
    this.trial.forget();
    this.#use(null, null);
    this.describe();
    await this.#remember(null);
  }

  /** Frees its memory. The next call loads it again. */
  unload(): void {
    this.#client?.stop();
    this.backend = this.#download = null;
  }

  async #recall(): Promise<void> {
    const kept = this.options.remembersFolder && (await keptFolder(this.options.kind));
    if (kept) this.#use(kept, null);
  }

  async #remember(files: File[] | null): Promise<boolean> {
    return !!this.options.remembersFolder && keepFolder(this.options.kind, files);
  }

  #use(folder: File[] | null, manifest: typeof this.manifest): void {
    this.#recalled = Promise.resolve();
    this.#drop();
    this.folder = folder;
    this.manifest = manifest;
  }

  #drop(): void {
    this.unload();
    this.#client = undefined;
    this.#warn(null);
  }

  #warn(text: string | null): void {
    this.warning = text;
    if (text) this.needs.notices.show(`${this.name} warning`, 'warning', text);
    else this.needs.notices.dismiss(`${this.name} warning`);
  }

  #source(): ModelSource {
    if (this.folder) return { files: this.folder };
    const shipped = shippedSources()[this.options.kind];
    if (!shipped) throw new LensError(`This site has no ${this.name}. Load one under Settings.`);
    return shipped;
  }

  #importClient(): ReturnType<SlotOptions<Client>['importClient']> {
    return this.options.importClient().catch((cause: unknown) => {
      const message = `The ${this.name}’s code could not be downloaded. Check the connection and reload the page.`;
      throw new LensError(message, { cause });
    });
  }

  #runsOn(status: BackendStatus): void {
    this.backend = status;
    if (!status.fallbackReason) return;
    const text = `The ${this.name} runs in wasm instead of WebGPU: ${status.fallbackReason}.`;
    this.needs.notices.show(`${this.name} back end`, 'warning', text);
  }
}
