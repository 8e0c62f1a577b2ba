import { untrack } from 'svelte';
import { isAbort, messageOf } from '../../game/errors';
import type { Game } from '../../game/game';
import type { BackendChoice, BackendStatus } from '../../runtime/backend';
import type { ModelSource } from '../../runtime/model-source';
import type { TextManifest } from '../../strategy/text-manifest';
import type { Line, TextOutput } from '../../strategy/text-output';
import { TextClient } from '../../workers/text-client';
import { formatBytes } from '../download';
import { shippedSource } from '../shipped-models';
import { pageIsDrawn } from '../turns';
import type { Lens } from './lens.svelte';
import type { OpenGame } from './open-game.svelte';
import { OutputStore, type Outputs } from './output-store';
import type { Stage } from './stage';

const SHIPPED_FOLDER = 'strategy';
/** Few enough that results stream in, and that a typed sentence does not wait long for its turn. */
const UTTERANCES_PER_CALL = 32;

interface Request {
  open: OpenGame;
  resolve: (outputs: TextOutput[]) => void;
  reject: (reason: unknown) => void;
}

/** Keeps the text model's outputs up to date: for the shown game first, then for any that are asked for. */
export class TextStage implements Stage {
  /** Null until the model has loaded. */
  manifest = $state.raw<TextManifest | null>(null);
  backend = $state.raw<BackendStatus | null>(null);
  #source = $state.raw<ModelSource>(shippedSource(SHIPPED_FOLDER));
  #download = $state.raw<{ loaded: number; total: number } | null>(null);
  #requests = $state.raw<Request[]>([]);
  /** A cancel or a failure holds until another game, or an edit, comes. */
  #halt = $state.raw<{ status: 'idle' | 'error'; game: Game | undefined } | null>(null);
  #store = $state.raw(new OutputStore(0));
  #revision = $state(0);
  #client: TextClient;
  #pumping = false;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.#client = this.#connect(this.#source, lens.settings.backend.value);
    $effect(() => {
      const choice = lens.settings.backend.value;
      if (choice !== this.#client.choice) untrack(() => this.#use(this.#source, null));
    });
    $effect(() => {
      if (this.status === 'working') untrack(() => void this.#pump());
    });
  }

  readonly isShipped = $derived('url' in this.#source);

  readonly #next = $derived.by(() =>
    [this.#lens.library.current, this.#requests[0]?.open].find(
      (open) => open && (!this.manifest || this.outputsOf(open).includes(undefined)),
    ),
  );

  readonly status = $derived.by(() => {
    const shown = this.#lens.library.current;
    if (!this.#next && !this.#requests.length) return shown ? 'done' : null;
    return this.#halt && this.#halt.game === shown?.game ? this.#halt.status : 'working';
  });

  readonly progress = $derived.by(() => {
    if (this.status !== 'working' || !this.#next) return null;
    const download = this.#download;
    if (download && download.loaded < download.total) {
      const label = `Downloading the text model (${formatBytes(download.total)})`;
      return { label, fraction: download.loaded / download.total };
    }
    if (!this.backend) return { label: 'Starting the text model', fraction: null };
    const outputs = this.outputsOf(this.#next);
    const games = this.#requests.length > 1 ? `, ${this.#requests.length} games to go` : '';
    return {
      label: `Reading the transcript${games}`,
      fraction: outputs.filter(Boolean).length / outputs.length,
    };
  });

  /** One for each utterance; undefined until it is computed. Reactive. */
  outputsOf(open: OpenGame): Outputs {
    void this.#revision;
    return this.#store.outputsOf(open);
  }

  /** Computes a game's outputs, shown or not. Rejects with an AbortError if the user cancels. */
  complete(open: OpenGame): Promise<TextOutput[]> {
    return untrack(() => {
      const outputs = this.outputsOf(open);
      if (this.manifest && outputs.every((output) => output !== undefined))
        return Promise.resolve([...outputs]);
      this.#halt = null;
      return new Promise(
        (resolve, reject) => (this.#requests = [...this.#requests, { open, resolve, reject }]),
      );
    });
  }

  /** The output for the last of `lines`, such as a typed sentence. Those before it are its context. */
  async predictLast(lines: readonly Line[]): Promise<TextOutput> {
    await this.load();
    return this.#client.predictLast(lines);
  }

  /** For the last of `lines`: each word, and the output when it is left out. */
  async withoutEachWord(lines: readonly Line[]): Promise<{ word: string; output: TextOutput }[]> {
    await this.load();
    return this.#client.withoutEachWord(lines);
  }

  async tokensOf(text: string): Promise<{ token: string; id: number }[]> {
    await this.load();
    return this.#client.tokensOf(text);
  }

  async load(): Promise<TextManifest> {
    const client = this.#client;
    const manifest = await client.load();
    if (client === this.#client && !this.manifest) this.#adopt(manifest);
    return manifest;
  }

  /** Tries a user's model folder in a worker of its own, so that a bad one leaves the present model running. */
  async useFolder(files: File[]): Promise<void> {
    const trial = new TextClient({ files }, this.#client.choice);
    try {
      const manifest = await trial.load();
      this.#use({ files }, manifest);
      this.#lens.notices.show({
        key: 'text-model',
        level: 'info',
        text: `Now using the model ${manifest.id}.`,
      });
    } catch (error) {
      const text = `That model cannot be used. ${messageOf(error)} The present model stays.`;
      this.#lens.notices.show({ key: 'text-model', level: 'error', text });
    } finally {
      trial.stop();
    }
  }

  useShipped(): void {
    this.#use(shippedSource(SHIPPED_FOLDER), null);
  }

  cancel(): void {
    this.#stop('idle', new DOMException('Cancelled', 'AbortError'));
  }

  resume(): void {
    this.#lens.notices.dismiss('text');
    this.#halt = null;
  }

  #adopt(manifest: TextManifest | null): void {
    this.manifest = manifest;
    this.#store = new OutputStore(manifest?.contextLength ?? 0);
  }

  #use(source: ModelSource, manifest: TextManifest | null): void {
    this.#client.stop();
    this.#source = source;
    this.#client = this.#connect(source, this.#lens.settings.backend.value);
    this.backend = this.#download = null;
    this.#adopt(manifest);
    this.resume();
  }

  #connect(source: ModelSource, choice: BackendChoice): TextClient {
    return new TextClient(source, choice, {
      onDownload: (loaded, total) => (this.#download = { loaded, total }),
      onBackend: (status) => {
        this.backend = status;
        if (!status.fallbackReason) return;
        const text = `The text model runs in wasm instead of WebGPU: ${status.fallbackReason}.`;
        this.#lens.notices.show({ key: 'text-backend', level: 'warning', text });
      },
    });
  }

  #stop(status: 'idle' | 'error', reason: unknown): void {
    this.#halt = { status, game: this.#lens.library.current?.game };
    this.#client.stop();
    this.backend = this.#download = null;
    for (const { reject } of this.#requests) reject(reason);
    this.#requests = [];
  }

  async #pump(): Promise<void> {
    if (this.#pumping) return;
    this.#pumping = true;
    this.#lens.notices.dismiss('text');
    if (!this.manifest) await pageIsDrawn();
    while (this.status === 'working') {
      try {
        await this.#step();
      } catch (error) {
        if (isAbort(error)) continue;
        this.#stop('error', error);
        const action = { label: 'Try again', run: () => this.resume() };
        this.#lens.notices.show({ key: 'text', level: 'error', text: messageOf(error), action });
      }
    }
    this.#pumping = false;
  }

  async #step(): Promise<void> {
    const { contextLength } = await this.load();
    const [open, store, answered] = [this.#next, this.#store, this.#requests[0]];
    if (!open) {
      answered?.resolve(this.outputsOf(answered.open).filter((output) => output !== undefined));
      this.#requests = this.#requests.slice(1);
      return;
    }
    const { game } = open;
    const outputs = store.outputsOf(open);
    const from = outputs.indexOf(undefined);
    if (from < 0) return;
    let to = from + 1;
    while (to < Math.min(outputs.length, from + UTTERANCES_PER_CALL) && !outputs[to]) to++;
    const first = Math.max(0, from - contextLength);
    store.keep(open, game, from, await this.#client.predict(game.utterances.slice(first, to), from - first));
    this.#revision++;
    if (open === this.#lens.library.current) await pageIsDrawn();
  }
}
