import { getAbortSignal, untrack } from 'svelte';
import type { OpenedRecording } from '../../media/opened-recording';
import type { Size } from '../../media/picture';
import {
  ModelSlot,
  openMedia,
  pageIsDrawn,
  phone,
  Setting,
  Stage,
  type Job,
  type Needs,
  type OpenGame,
} from '../../session';
import {
  identityOf,
  PROFILES,
  type EncoderIdentity,
  type ProfileName,
  type UtteranceVideo,
} from '../../video/features';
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

type PassOptions = Pick<FeatureOptions, 'profile' | 'from' | 'onProgress' | 'onWindow'>;

/** The video encoder, and its features for the open games. */
export class VideoStage {
  readonly profile = new Setting('profile', ['auto', ...PROFILES]);
  /** The profile of the fusion head that serves a game, if one does. Reactive. */
  headsProfile = $state.raw<(open: OpenGame) => ProfileName | undefined>(() => undefined);
  readonly model: ModelSlot<VideoClient>;
  readonly stage: Stage;
  /** Where the player is in the video, which the timeline cannot say for a part without an offset. */
  playerTime = $state(0);
  /** The upright size of the shown video, once the player has read it. */
  pictureSize = $state.raw<Size | null>(null);
  /** Opens the shown video for the views that draw its frames. It stays open for as long as it is shown. */
  shownFrames = $state.raw<(() => Promise<OpenedRecording>) | null>(null);
  #revision = $state(0);

  constructor(private readonly needs: VideoNeeds) {
    const importClient = async (): Promise<typeof VideoClient> =>
      (await import('../../video/video-client')).VideoClient;
    this.model = new ModelSlot(needs, {
      kind: 'video',
      noun: 'encoder',
      remembersFolder: true,
      importClient,
    });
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
              this.#resultsFor(open),
            ],
      // Whoever brings their own video to a game wants it analysed.
      needsAsking: ({ carried, eager, video }) =>
        phone.current || (carried !== null && !eager && video?.origin.kind !== 'file'),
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

  /** By the profile that was asked for; `auto` where any will do. */
  readonly #results = $derived.by(() => {
    void this.model.edition;
    const made = ['auto', ...PROFILES].map((name) => [name, new FeatureResults()]);
    return Object.fromEntries(made) as Record<ProfileName | 'auto', FeatureResults>;
  });

  /** With the user's profile, or else the one that a head wants. Null until the manifest has been read. Reactive. */
  identityFor(wanted?: ProfileName): EncoderIdentity | null {
    return this.model.manifest && identityOf(this.model.manifest, this.#chosenOr(wanted));
  }

  /** That of the game's features. Undefined until the stage has looked in the cache. Reactive. */
  profileOf(open: OpenGame): ProfileName | undefined {
    void this.#revision;
    return this.#chosenOr(this.headsProfile(open)) ?? this.#results.auto.profileOf(open);
  }

  /** One for each utterance, undefined until it is computed; empty without a video. Reactive. */
  featuresOf(open: OpenGame): Videos {
    void this.#revision;
    return this.#resultsFor(open).videosOf(open);
  }

  windowsOf(open: OpenGame): Windows {
    return this.#resultsFor(open).windowsOf(open);
  }

  /** Has `parent` wait for the features of any file's windows. */
  featuresFor(parent: Job, file: File, windows: Windows, options: PassOptions): Promise<UtteranceVideo[]> {
    const work = (job: Job): Promise<UtteranceVideo[]> => this.#encode(file, windows, job, options);
    return this.stage.lane.runFor(parent, { label: 'Opening the video', work });
  }

  #chosenOr(wanted?: ProfileName): ProfileName | undefined {
    return this.profile.value === 'auto' ? wanted : this.profile.value;
  }

  #resultsFor(open: OpenGame): FeatureResults {
    return this.#results[this.#chosenOr(this.headsProfile(open)) ?? 'auto'];
  }

  async #watch(open: OpenGame, job: Job): Promise<void> {
    await pageIsDrawn();
    const [{ video: recording }, results, { library, playback }] = [open, this.#resultsFor(open), this.needs];
    const [windows, videos] = [results.windowsOf(open), results.videosOf(open)];
    if (!recording) return;
    // The file is a new input, so the work begins again with it.
    if (!recording.file) return void (await this.needs.recordings.whole(recording, job));
    const atPlayhead = open === library.current ? windows[playback.index] : undefined;
    const profile =
      this.profileOf(open) ?? (await (await this.model.client()).profileAtHand(recording.file, windows));
    results.settleOn(open, recording, profile);
    this.#revision++;
    let updated = 0;
    const missing = windows.filter((_, index) => !videos[index]);
    await this.#encode(recording.file, missing, job, {
      profile,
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
    const pass = { ...options, signal: job.signal, onProgress, afterRun };
    return client.features(frames, windows, pass).finally(() => frames.close());
  }
}
