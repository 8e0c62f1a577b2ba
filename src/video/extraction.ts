import type { Picture } from '../media/picture';
import type { FeatureStore } from './feature-store';
import type { VideoFeatures } from './features';
import { clipFeatures, poolFrames } from './pooling';
import type { Look, Sight } from './sights';
import type { Profile } from './video-manifest';
import { sampleTimes, type VideoWindow } from './windows';

export interface ExtractionOptions {
  look: Look;
  store: FeatureStore;
  profile: Profile;
  /** Only for a clip encoder. */
  encodeClip?: (clip: Picture[]) => Promise<Float32Array>;
  onWindow: (window: VideoWindow, features: VideoFeatures) => void;
  /** Work begins at this time in the video, and comes round to what lies before it. */
  from?: number;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

interface Job {
  window: VideoWindow;
  times: number[];
  /** Held only until the window is complete, so that memory does not grow with the video. */
  arrived: Map<number, Sight>;
}

/** One pass over a video that gives each window its features, from the cache where it can. */
export class Extraction {
  /** The jobs that wait for the picture at each time. */
  readonly #waiting = new Map<number, Job[]>();
  readonly #sharesFrames: boolean;

  constructor(private readonly options: ExtractionOptions) {
    this.#sharesFrames = 'framesPerSecond' in options.profile;
  }

  async run(windows: readonly VideoWindow[]): Promise<void> {
    const { look, profile, store, from, signal, onProgress } = this.options;
    try {
      for (const window of windows) await this.#plan(window);
      const times = [...this.#waiting.keys()].sort((one, other) => one - other);
      if (!times.length) return;
      for await (const sight of look({ times, side: profile.size, from })) {
        await this.#deliver(sight);
        signal?.throwIfAborted();
        onProgress?.(1 - this.#waiting.size / times.length);
      }
    } finally {
      await store.flush();
    }
  }

  async #plan(window: VideoWindow): Promise<void> {
    const { store, profile, signal, onWindow } = this.options;
    const kept = await store.window(window);
    signal?.throwIfAborted();
    if (kept) return onWindow(window, kept);
    const job: Job = { window, times: sampleTimes(window, profile), arrived: new Map() };
    for (const seen of this.#sharesFrames ? await store.frames(job.times) : [])
      job.arrived.set(seen.time, seen);
    for (const time of new Set(job.times)) {
      if (!job.arrived.has(time)) this.#waiting.set(time, [...(this.#waiting.get(time) ?? []), job]);
    }
    await this.#finishIfWhole(job);
  }

  async #deliver(sight: Sight): Promise<void> {
    if (this.#sharesFrames) this.options.store.keepFrame(sight);
    for (const job of this.#waiting.get(sight.time) ?? []) {
      job.arrived.set(sight.time, sight);
      await this.#finishIfWhole(job);
    }
    this.#waiting.delete(sight.time);
  }

  async #finishIfWhole({ window, times, arrived }: Job): Promise<void> {
    const { store, encodeClip, signal, onWindow } = this.options;
    const seen = times.flatMap((time) => arrived.get(time) ?? []);
    if (seen.length < times.length) return;
    const features = encodeClip
      ? clipFeatures(await encodeClip(seen.flatMap(({ picture }) => picture ?? [])), seen)
      : poolFrames(seen);
    arrived.clear();
    store.keepWindow(window, features);
    signal?.throwIfAborted();
    onWindow(window, features);
  }
}
