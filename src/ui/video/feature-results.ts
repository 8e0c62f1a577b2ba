import type { Clock } from '../../game/clock';
import type { NoVideo, UtteranceVideo, VideoFeatures } from '../../video/features';
import type { VideoInfo } from '../../video/frame-source';
import { fitWindow, windowKey, windowsOf, type VideoWindow } from '../../video/windows';
import type { OpenGame } from '../state/open-game.svelte';

export type Videos = readonly (UtteranceVideo | undefined)[];
export type Windows = readonly (VideoWindow | NoVideo)[];

interface Entry {
  file: File;
  clock: Clock;
  info: VideoInfo | undefined;
  windows: Windows;
  features: Map<string, VideoFeatures>;
  videos?: Videos;
}

/** One encoder's and profile's features for the open games. They are found by window, so none can be stale. */
export class FeatureResults {
  readonly #entries = new WeakMap<OpenGame, Entry>();
  readonly infos = new WeakMap<File, VideoInfo>();

  /** Cut to the video's length once that is known. */
  windowsOf(open: OpenGame): Windows {
    return this.#entry(open)?.windows ?? [];
  }

  videosOf(open: OpenGame): Videos {
    const entry = this.#entry(open);
    if (!entry) return [];
    return (entry.videos ??= entry.windows.map((one) =>
      'missing' in one ? one : entry.features.get(windowKey(one)),
    ));
  }

  keep(open: OpenGame, file: File, window: VideoWindow, features: VideoFeatures): void {
    const entry = this.#entry(open);
    if (entry?.file !== file) return;
    entry.features.set(windowKey(window), features);
    entry.videos = undefined;
  }

  #entry(open: OpenGame): Entry | undefined {
    const { video: file, clock } = open;
    if (!file) return undefined;
    const [old, info] = [this.#entries.get(open), this.infos.get(file)];
    if (old?.file === file && old.clock === clock && old.info === info) return old;
    const windows = windowsOf(clock).map((window) => fitWindow(window, info?.duration ?? Infinity));
    const wanted = new Set(windows.flatMap((one) => ('missing' in one ? [] : [windowKey(one)])));
    const features = new Map(old?.file === file ? [...old.features].filter(([key]) => wanted.has(key)) : []);
    const entry = { file, clock, info, windows, features };
    this.#entries.set(open, entry);
    return entry;
  }
}
