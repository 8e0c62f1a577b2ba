import { proxy } from 'comlink';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import { readManifest, type ModelSource, type OnDownload } from '../runtime/model-source';
import { Extraction } from '../video/extraction';
import { FeatureStore } from '../video/feature-store';
import {
  identityOf,
  takesClips,
  type EncoderIdentity,
  type NoVideo,
  type ProfileName,
  type UtteranceVideo,
  type VideoFeatures,
} from '../video/features';
import type { Picture } from '../video/picture';
import { videoManifestSchema, type VideoManifest } from '../video/video-manifest';
import { fitWindow, windowKey, type VideoWindow } from '../video/windows';
import { WorkerBridge } from './bridge';
import type { EncoderApi } from './video-encoder.worker';
import { VideoReader } from './video-reader';

export { VideoReader };

export interface VideoEvents {
  onDownload?: OnDownload;
  onBackend?: (status: BackendStatus) => void;
}

export interface FeatureOptions {
  profile: ProfileName;
  /** Seconds in the video at which to begin. */
  from?: number;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** Called as each window is finished. The window is cut to the video's length. */
  onWindow?: (window: VideoWindow, features: VideoFeatures) => void;
  /** While this says so, the encoder rests as long as it works, to leave the processor to playback. */
  shouldRest?: () => boolean;
}

/** Turns windows of videos into features. The encoder loads when the first frame that is not cached needs it. */
export class VideoClient {
  #manifest: Promise<VideoManifest> | undefined;
  #stopped = new AbortController();
  readonly #bridge: WorkerBridge<EncoderApi>;

  constructor(
    readonly source: ModelSource,
    readonly choice: BackendChoice,
    { onDownload, onBackend }: VideoEvents = {},
  ) {
    this.#bridge = new WorkerBridge<EncoderApi>({
      stage: 'video',
      spawn: () => new Worker(new URL('./video-encoder.worker.ts', import.meta.url), { type: 'module' }),
      prepare: async (remote) =>
        remote.load(
          { source, choice, manifest: await this.manifest() },
          proxy((loaded: number, total: number) => onDownload?.(loaded, total)),
          proxy((status: BackendStatus) => onBackend?.(status)),
        ),
    });
  }

  manifest(): Promise<VideoManifest> {
    this.#manifest ??= readManifest(this.source, videoManifestSchema);
    this.#manifest.catch(() => (this.#manifest = undefined));
    return this.#manifest;
  }

  async identity(profile: ProfileName): Promise<EncoderIdentity> {
    return identityOf(await this.manifest(), profile);
  }

  /** Loads the encoder now, and so checks its files and its known answer. */
  start(): Promise<void> {
    return this.#bridge.call(() => Promise.resolve());
  }

  /** The encoder's outputs for the three crops of a clip, or of one picture. */
  encode(clip: Picture[]): Promise<Float32Array> {
    return this.#bridge.call((remote) => remote.encode(clip));
  }

  /** One result for each window. A reader that is given stays open. */
  async features(
    video: File | VideoReader,
    windows: readonly (VideoWindow | NoVideo)[],
    options: FeatureOptions,
  ): Promise<UtteranceVideo[]> {
    const signal = AbortSignal.any([this.#stopped.signal, options.signal ?? []].flat());
    signal.throwIfAborted();
    if (video instanceof VideoReader) return this.#extract(video, windows, { ...options, signal });
    const reader = await VideoReader.open(video, signal);
    return this.#extract(reader, windows, { ...options, signal }).finally(() => reader.close());
  }

  /** Ends the encoder's worker. Calls in flight reject with an AbortError; a later one starts it again. */
  stop(): void {
    this.#stopped.abort();
    this.#stopped = new AbortController();
    this.#bridge.stop();
  }

  async #extract(
    frames: VideoReader,
    windows: readonly (VideoWindow | NoVideo)[],
    options: FeatureOptions,
  ): Promise<UtteranceVideo[]> {
    const began = performance.now();
    const manifest = await this.manifest();
    const profile = manifest.profiles[options.profile];
    const fitted = windows.map((window) => fitWindow(window, frames.info.duration));
    const distinct = new Map(
      fitted.flatMap((one) => ('missing' in one ? [] : [[windowKey(one), one] as const])),
    );
    const results = new Map<string, VideoFeatures>();
    const spent = { runs: 0, encoding: 0, starting: 0 };

    const encode = async (clip: Picture[]): Promise<Float32Array> => {
      const asked = performance.now();
      await this.start();
      const started = performance.now();
      const output = await this.encode(clip);
      const took = performance.now() - started;
      spent.runs++;
      spent.starting += started - asked;
      spent.encoding += took;
      if (options.shouldRest?.()) await new Promise((resolve) => setTimeout(resolve, took));
      return output;
    };
    const onWindow = (window: VideoWindow, features: VideoFeatures): void => {
      results.set(windowKey(window), features);
      options.onWindow?.(window, features);
    };
    const store = await FeatureStore.open(frames.file, manifest, profile);
    const extraction = new Extraction({
      ...options,
      frames,
      store,
      profile,
      takesClips: takesClips(manifest),
      encode,
      onWindow,
    });
    await extraction.run([...distinct.values()]);
    performance.measure('video-stage', { start: began, detail: spent });
    return fitted.map((one) =>
      'missing' in one ? one : (results.get(windowKey(one)) ?? { missing: 'past-end' }),
    );
  }
}
