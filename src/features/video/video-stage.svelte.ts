import { getAbortSignal, untrack } from 'svelte';
import type { OpenedRecording } from '../../media/opened-recording';
import {
  ModelSlot,
  openMedia,
  pageIsDrawn,
  Setting,
  Stage,
  type Job,
  type Needs,
  type OpenGame,
} from '../../session';
import { identityOf, PROFILES, type UtteranceVideo } from '../../video/features';
import type { FeatureOptions, VideoClient } from '../../video/video-client';
import type { Listening } from '../sound';
import type { TextStage } from '../text';
import { FeatureResults, type Videos, type Windows } from './feature-results';

const MILLISECONDS_BETWEEN_UPDATES = 300;
/** With more cores than this, the encoder's threads leave some to playback anyway. */
const FEW_CORES = 4;

export type VideoNeeds = Needs<
  'library' | 'notices' | 'playback' | 'recordings' | 'scheduler' | 'settings'
> & { text: TextStage; listening: Listening };

type PassOptions = Pick<FeatureOptions, 'from' | 'onProgress' | 'onWindow'>;

/** The video encoder, and its features for the open games. */
export class VideoStage {
  readonly profile = new Setting('profile', PROFILES);
  readonly model: ModelSlot<VideoClient>;
  readonly stage: Stage;
  /** Where the player is in the video, which the timeline cannot say for a part without an offset. */
  playerTime = $state(0);
  /** Opens the shown video for the views that draw its frames. It stays open for as long as it is shown. */
  shownFrames = $state.raw<(() => Promise<OpenedRecording>) | null>(null);
  #revision = $state(0);

  constructor(private readonly needs: VideoNeeds) {
    const importClient = async (): Promise<typeof VideoClient> =>
      (await import('../../video/video-client')).VideoClient;
    this.model = new ModelSlot(needs, { kind: 'video', noun: 'encoder', importClient });
    this.stage = new Stage(needs, {
      label: 'Opening the video',
      model: this.model,
      after: [needs.text.stage.lane],
      // The speech model and the encoder together would need too much memory.
      inputsOf: (open) =>
        needs.listening.goesBeforeVideo(open)
          ? null
          : open.video && [
              open.video,
              open.clock.moments.map(({ videoTime }) => videoTime).join(),
              this.#results,
            ],
      run: (open, job) => this.#watch(open, job),
    });
    $effect(() => {
      const [file, closing] = [needs.recordings.shownVideo?.file, getAbortSignal()];
      let opened: Promise<OpenedRecording> | undefined;
      this.shownFrames = file ? () => (opened ??= openMedia(file, closing)) : null;
      if (!file && !untrack(() => this.stage.lane.busy)) this.model.unload();
    });
    $effect(() => {
      if (needs.listening.lane.busy && !this.stage.lane.busy) this.model.unload();
    });
  }

  readonly #results = $derived.by(() => {
    void [this.model.edition, this.profile.value];
    return new FeatureResults();
  });

  /** Null until the manifest has been read. */
  readonly identity = $derived.by(
    () => this.model.manifest && identityOf(this.model.manifest, this.profile.value),
  );

  /** One for each utterance, undefined until it is computed; empty without a video. Reactive. */
  featuresOf(open: OpenGame): Videos {
    void this.#revision;
    return this.#results.videosOf(open);
  }

  windowsOf(open: OpenGame): Windows {
    return this.#results.windowsOf(open);
  }

  /** Has `parent` wait for the features of any file's windows. */
  featuresFor(parent: Job, file: File, windows: Windows, options: PassOptions): Promise<UtteranceVideo[]> {
    const work = (job: Job): Promise<UtteranceVideo[]> => this.#encode(file, windows, job, options);
    return this.stage.lane.runFor(parent, { label: 'Opening the video', work });
  }

  async #watch(open: OpenGame, job: Job): Promise<void> {
    await pageIsDrawn();
    const [{ video: recording }, results, { library, playback }] = [open, this.#results, this.needs];
    const [windows, videos] = [results.windowsOf(open), results.videosOf(open)];
    if (!recording) return;
    const atPlayhead = open === library.current ? windows[playback.index] : undefined;
    let updated = 0;
    const missing = windows.filter((_, index) => !videos[index]);
    await this.#encode(recording.file, missing, job, {
      from: atPlayhead && 'start' in atPlayhead ? atPlayhead.start : 0,
      onWindow: (window, features) => {
        results.keep(open, recording, window, features);
        if (performance.now() - updated < MILLISECONDS_BETWEEN_UPDATES) return;
        updated = performance.now();
        this.#revision++;
      },
    }).finally(() => this.#revision++);
  }

  async #encode(file: File, windows: Windows, job: Job, options: PassOptions): Promise<UtteranceVideo[]> {
    const [client, frames] = [await this.model.client(), await openMedia(file, job.signal)];
    const onProgress = (fraction: number): void => {
      job.report('Watching the video', fraction);
      options.onProgress?.(fraction);
    };
    const afterRun = async (milliseconds: number): Promise<void> => {
      // Resting as long as it works leaves the processor to playback.
      if (this.needs.playback.playing && navigator.hardwareConcurrency <= FEW_CORES)
        await new Promise((resolve) => setTimeout(resolve, milliseconds));
      await job.giveWay();
    };
    const pass = { ...options, profile: this.profile.value, signal: job.signal, onProgress, afterRun };
    return client.features(frames, windows, pass).finally(() => frames.close());
  }
}
