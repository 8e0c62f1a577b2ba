import type { OpenedRecording } from '../media/opened-recording';
import type { Picture } from '../media/picture';
import { ModelClient, type ClientArguments } from '../runtime/model-client';
import { Extraction } from './extraction';
import { FeatureStore } from './feature-store';
import {
  takesClips,
  type NoVideo,
  type ProfileName,
  type UtteranceVideo,
  type VideoFeatures,
} from './features';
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

  /** One result for each window. */
  async features(
    frames: OpenedRecording,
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
      await options.afterRun?.(took);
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
