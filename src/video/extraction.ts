import type { FrameSource } from '../media/frame-source';
import type { Picture } from '../media/picture';
import type { FeatureStore } from './feature-store';
import type { VideoFeatures } from './features';
import { clipFeatures, glimpseOf, poolFrames, type Seen } from './pooling';
import type { Profile } from './video-manifest';
import { sampleTimes, type VideoWindow } from './windows';

export interface ExtractionOptions {
  frames: FrameSource;
  store: FeatureStore;
  profile: Profile;
  takesClips: boolean;
  encode: (clip: Picture[]) => Promise<Float32Array>;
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
  arrived: Map<number, Seen & { picture?: Picture }>;
}

function samePixels({ pixels }: Picture, other: Picture): boolean {
  return (
    pixels.length === other.pixels.length && pixels.every((value, place) => value === other.pixels[place])
  );
}

/** One pass over a video that gives each window its features, from the cache where it can. */
export class Extraction {
  /** The jobs that wait for the picture at each time. */
  readonly #waiting = new Map<number, Job[]>();
  #previous: { picture: Picture; seen: Seen } | undefined;
  readonly #sharesFrames: boolean;

  constructor(private readonly options: ExtractionOptions) {
    this.#sharesFrames = 'framesPerSecond' in options.profile;
  }

  async run(windows: readonly VideoWindow[]): Promise<void> {
    const { frames, profile, store, from, signal, onProgress } = this.options;
    try {
      for (const window of windows) await this.#plan(window);
      const times = [...this.#waiting.keys()].sort((one, other) => one - other);
      if (!times.length) return;
      for await (const picture of frames.pictures({ times, side: profile.size, from })) {
        signal?.throwIfAborted();
        await this.#deliver(picture);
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

  async #deliver(picture: Picture): Promise<void> {
    const seen = await this.#see(picture);
    if (this.#sharesFrames) this.options.store.keepFrame(seen);
    for (const job of this.#waiting.get(picture.time) ?? []) {
      job.arrived.set(picture.time, this.options.takesClips ? { ...seen, picture } : seen);
      await this.#finishIfWhole(job);
    }
    this.#waiting.delete(picture.time);
  }

  async #see(picture: Picture): Promise<Seen> {
    const { time } = picture;
    // Screen recordings and slow frame rates repeat a picture.
    if (this.#previous && samePixels(picture, this.#previous.picture))
      return { ...this.#previous.seen, time };
    const encoding = this.options.takesClips ? new Float32Array() : this.options.encode([picture]);
    const seen = { time, glimpse: glimpseOf(picture), output: await encoding };
    this.#previous = { picture, seen };
    return seen;
  }

  async #finishIfWhole({ window, times, arrived }: Job): Promise<void> {
    const { store, takesClips, encode, signal, onWindow } = this.options;
    const seen = times.flatMap((time) => arrived.get(time) ?? []);
    if (seen.length < times.length) return;
    const features = takesClips
      ? clipFeatures(await encode(seen.flatMap(({ picture }) => picture ?? [])), seen)
      : poolFrames(seen);
    arrived.clear();
    store.keepWindow(window, features);
    signal?.throwIfAborted();
    onWindow(window, features);
  }
}
