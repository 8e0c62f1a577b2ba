import { untrack } from 'svelte';
import { LensError, messageOf } from '../../game/errors';
import type { BackendStatus } from '../../runtime/backend';
import type { ModelSource } from '../../runtime/model-source';
import type { VideoManifest } from '../../video/video-manifest';
import type { VideoClient } from '../../workers/video-client';
import { shippedSource } from '../shipped-models';
import type { Lens } from '../state/lens.svelte';

const SHIPPED_FOLDER = 'video';

/** The video code is fetched only once there is a video. */
export function importVideoCode(): Promise<typeof import('../../workers/video-client')> {
  return import('../../workers/video-client').catch((cause: unknown) => {
    throw new LensError('The video code could not be downloaded. Check the connection and reload the page.', {
      cause,
    });
  });
}

/** Which encoder is in use, and the client that runs it. */
export class EncoderChoice {
  source = $state.raw<ModelSource>(shippedSource(SHIPPED_FOLDER));
  /** Null until `load` has read it. */
  manifest = $state.raw<VideoManifest | null>(null);
  /** Null until the encoder runs. */
  backend = $state.raw<BackendStatus | null>(null);
  download = $state.raw<{ loaded: number; total: number } | null>(null);
  #client: VideoClient | undefined;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    $effect(() => {
      void [this.source, lens.settings.backend.value];
      return () =>
        untrack(() => {
          this.stop();
          this.#client = undefined;
        });
    });
  }

  /** Reads the manifest, but not the weights. */
  async load(): Promise<{ client: VideoClient; manifest: VideoManifest }> {
    const { VideoClient } = await importVideoCode();
    const client = (this.#client ??= new VideoClient(this.source, this.#lens.settings.backend.value, {
      onDownload: (loaded, total) => (this.download = { loaded, total }),
      onBackend: (status) => this.#report(status),
    }));
    const manifest = await client.manifest();
    if (client !== this.#client) return this.load();
    this.manifest = manifest;
    return { client, manifest };
  }

  /** Tries a user's folder in a worker of its own, so that a bad one leaves the present encoder running. */
  async useFolder(files: File[]): Promise<void> {
    let trial: VideoClient | undefined;
    try {
      trial = new (await importVideoCode()).VideoClient({ files }, this.#lens.settings.backend.value);
      await trial.start();
      const manifest = await trial.manifest();
      this.source = { files };
      this.manifest = manifest;
      this.#lens.notices.show({
        key: 'video-encoder',
        level: 'info',
        text: `Now using the encoder ${manifest.id}.`,
      });
    } catch (error) {
      const text = `That encoder cannot be used. ${messageOf(error)} The present encoder stays.`;
      this.#lens.notices.show({ key: 'video-encoder', level: 'error', text });
    } finally {
      trial?.stop();
    }
  }

  useShipped(): void {
    this.source = shippedSource(SHIPPED_FOLDER);
    this.manifest = null;
    this.#lens.notices.dismiss('video-encoder');
  }

  stop(): void {
    this.#client?.stop();
    this.backend = this.download = null;
  }

  #report(status: BackendStatus): void {
    this.backend = status;
    if (!status.fallbackReason) return;
    const text = `The video encoder runs in wasm instead of WebGPU: ${status.fallbackReason}.`;
    this.#lens.notices.show({ key: 'video-backend', level: 'warning', text });
  }
}
