import { transfer } from 'comlink';
import type { OpenedRecording } from '../media/opened-recording';
import { bitmapsIn, type Frame, type Picture } from '../media/picture';
import { ModelClient, type ClientArguments } from '../runtime/model-client';
import { Extraction } from './extraction';
import { FeatureStore } from './feature-store';
import {
  profileName,
  profileOf,
  PROFILES,
  takesClips,
  type NoVideo,
  type ProfileName,
  type UtteranceVideo,
  type VideoFeatures,
} from './features';
import type { Seen } from './pooling';
import { cropByCrop, forClips, frameByFrame, type Appetite } from './sights';
import type { EncoderApi } from './video-encoder.worker';
import { videoManifestSchema, type VideoManifest } from './video-manifest';
import { fitWindow, windowKey, type VideoWindow } from './windows';

export interface FeatureOptions {
  profile: ProfileName;
  /** Seconds in the video at which to begin. */
  from?: number;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** Called as each window is finished. The window is cut to the video's length. */
  onWindow?: (window: VideoWindow, features: VideoFeatures) => void;
  /** Awaited after each run of the encoder, so that the caller can pause the pass. */
  afterRun?: (milliseconds: number) => Promise<void>;
}

const spawn = (): Worker =>
  new Worker(new URL('./video-encoder.worker.ts', import.meta.url), { type: 'module' });

/** Turns windows of videos into features. The encoder loads when the first frame that is not cached needs it. */
export class VideoClient extends ModelClient<VideoManifest, EncoderApi> {
  constructor(...given: ClientArguments) {
    super({ stage: 'video', schema: videoManifestSchema, spawn }, ...given);
  }

  /** The encoder's outputs for the three crops of a clip, or of one picture. */
  encode(clip: Picture[]): Promise<Float32Array> {
    return this.bridge.call((remote) => remote.encode(clip));
  }

  /** For frames of one size, in the profile `whole`. */
  see(frames: Frame[]): Promise<Seen[]> {
    return this.bridge.call((remote) => remote.see(transfer(frames, bitmapsIn(frames))));
  }

  /** The first profile in which most of these windows are cached, as after a bundle was opened; or else the default. */
  async profileAtHand(file: Blob, windows: readonly (VideoWindow | NoVideo)[]): Promise<ProfileName> {
    const manifest = await this.manifest();
    const wanted = windows.flatMap((window) => ('missing' in window ? [] : [window]));
    for (const name of PROFILES.filter((one) => manifest.profiles[one])) {
      const store = await FeatureStore.open(file, manifest, profileOf(manifest, name));
      if (2 * (await store.countKept(wanted)) > wanted.length) return name;
    }
    return profileName(manifest);
  }

  /** One result for each window. */
  async features(
    frames: OpenedRecording,
    windows: readonly (VideoWindow | NoVideo)[],
    options: FeatureOptions,
  ): Promise<UtteranceVideo[]> {
    const began = performance.now();
    const manifest = await this.manifest();
    const profile = profileOf(manifest, options.profile);
    const fitted = windows.map((window) => fitWindow(window, frames.info.duration));
    const distinct = new Map(
      fitted.flatMap((one) => ('missing' in one ? [] : [[windowKey(one), one] as const])),
    );
    const results = new Map<string, VideoFeatures>();
    const spent = { runs: 0, encoding: 0, starting: 0 };

    const start = async (): Promise<void> => {
      const asked = performance.now();
      await this.start();
      spent.starting += performance.now() - asked;
    };
    const timed = async <Output>(run: () => Promise<Output>, inputs = 1): Promise<Output> => {
      await start();
      const started = performance.now();
      const output = await run();
      const took = performance.now() - started;
      spent.runs += inputs;
      spent.encoding += took;
      await options.afterRun?.(took);
      return output;
    };
    const encode = (clip: Picture[]): Promise<Float32Array> => timed(() => this.encode(clip));
    const see = (batch: Frame[]): Promise<Seen[]> => timed(() => this.see(batch), batch.length);
    const appetite = (): Promise<Appetite> => start().then(() => this.bridge.call((one) => one.appetite()));
    const way = takesClips(manifest)
      ? { look: forClips(frames), encodeClip: encode }
      : { look: 'wholeFrame' in profile ? frameByFrame(frames, appetite, see) : cropByCrop(frames, encode) };
    const onWindow = (window: VideoWindow, features: VideoFeatures): void => {
      results.set(windowKey(window), features);
      options.onWindow?.(window, features);
    };
    const store = await FeatureStore.open(frames.file, manifest, profile);
    await new Extraction({ ...options, ...way, store, profile, onWindow }).run([...distinct.values()]);
    performance.measure('video-stage', { start: began, detail: spent });
    return fitted.map((one) =>
      'missing' in one ? one : (results.get(windowKey(one)) ?? { missing: 'past-end' }),
    );
  }
}
