import type { Clock } from '../../game/clock';
import type { OpenGame, Playable, Recording } from '../../session';
import type { NoVideo, ProfileName, UtteranceVideo, VideoFeatures } from '../../video/features';
import { fitWindow, windowKey, windowsOf, type VideoWindow } from '../../video/windows';

export type Videos = readonly (UtteranceVideo | undefined)[];
export type Windows = readonly (VideoWindow | NoVideo)[];

interface Entry {
  recording: Playable;
  clock: Clock;
  windows: Windows;
  features: Map<string, VideoFeatures>;
  profile?: ProfileName;
  videos?: Videos;
}

/** One encoder's features for the open games, each game's in one profile. They are found by window, so none can be stale. */
export class FeatureResults {
  readonly #entries = new WeakMap<OpenGame, Entry>();

  /** Cut to the video's length. */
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

  profileOf(open: OpenGame): ProfileName | undefined {
    return this.#entry(open)?.profile;
  }

  settleOn(open: OpenGame, { id }: Recording, profile: ProfileName): void {
    const entry = this.#entry(open);
    if (entry?.recording.id === id) entry.profile = profile;
  }

  keep(open: OpenGame, { id }: Recording, window: VideoWindow, features: VideoFeatures): void {
    const entry = this.#entry(open);
    if (entry?.recording.id !== id) return;
    entry.features.set(windowKey(window), features);
    entry.videos = undefined;
  }

  #entry(open: OpenGame): Entry | undefined {
    const [{ video: recording, clock }, old] = [open, this.#entries.get(open)];
    if (!recording) return undefined;
    if (old?.recording === recording && old.clock === clock) return old;
    const kept = recording.file && old?.recording.id === recording.id ? old : undefined;
    if (kept?.clock === clock) return kept;
    const windows = windowsOf(clock).map((window) => fitWindow(window, recording.info.duration));
    const wanted = new Set(windows.flatMap((one) => ('missing' in one ? [] : [windowKey(one)])));
    const features = new Map([...(kept?.features ?? [])].filter(([key]) => wanted.has(key)));
    const entry = { recording, clock, windows, features, profile: kept?.profile };
    this.#entries.set(open, entry);
    return entry;
  }
}
