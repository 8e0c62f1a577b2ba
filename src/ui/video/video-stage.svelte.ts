import { untrack } from 'svelte';
import { formatTime } from '../../game/clock';
import { isAbort, messageOf } from '../../game/errors';
import type { BackendStatus } from '../../runtime/backend';
import type { ModelSource } from '../../runtime/model-source';
import { VideoError } from '../../video/errors';
import { identityOf, PROFILES, type EncoderIdentity, type UtteranceVideo } from '../../video/features';
import type { VideoInfo } from '../../video/frame-source';
import type { VideoReader } from '../../workers/video-client';
import { formatBytes } from '../download';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import { Setting } from '../state/settings.svelte';
import type { Stage } from '../state/stage';
import { pageIsDrawn } from '../turns';
import { EncoderChoice, importVideoCode } from './encoder-choice.svelte';
import { FeatureResults, type Videos, type Windows } from './feature-results';

const MILLISECONDS_BETWEEN_UPDATES = 300;
/** With more cores than this, the encoder's threads leave some to playback anyway. */
const FEW_CORES = 4;

interface Request {
  open: OpenGame;
  resolve: (videos: UtteranceVideo[]) => void;
  reject: (reason: unknown) => void;
}

/** Keeps video features up to date: for the shown game first, then for any that are asked for. */
export class VideoStage implements Stage {
  readonly profile = new Setting('profile', PROFILES);
  readonly encoder: EncoderChoice;
  /** Where the player is in the video, which the timeline cannot say for a part without an offset. */
  playerTime = $state(0);
  #requests = $state.raw<Request[]>([]);
  #halt = $state.raw<{ status: 'idle' | 'error'; task: object } | null>(null);
  /** A pass still has features to store after its last window is shown. */
  #taskInHand = $state.raw<object | null>(null);
  #revision = $state(0);
  #fraction = $state<number | null>(null);
  #shown: { file: File; reader: Promise<VideoReader>; closing: AbortController } | undefined;
  #run: AbortController | undefined;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.encoder = new EncoderChoice(lens);
    $effect(() => {
      const file = lens.library.video;
      untrack(() => this.#leaveAllBut(file));
    });
    $effect(() => {
      void this.#task;
      this.#run?.abort();
    });
    $effect(() => {
      if (this.#mayWork) untrack(() => void this.#pump());
    });
  }

  readonly #results = $derived.by(() => {
    void [this.encoder.source, this.profile.value];
    return new FeatureResults();
  });

  readonly #timing = $derived.by(() =>
    this.#lens.library.current?.clock.moments.map((one) => one.videoTime).join(),
  );

  /** A new object whenever the work to be done changes. A cancel or a failure holds until then. */
  readonly #task = $derived.by(() => {
    const { library, settings } = this.#lens;
    return [library.current, library.video, this.#timing, this.#results, settings.backend.value];
  });

  readonly #shownIsDone = $derived.by(() => {
    const { current, video } = this.#lens.library;
    if (!video) return true;
    return (
      this.info !== null &&
      (!current || (this.identity !== null && !this.featuresOf(current).includes(undefined)))
    );
  });

  readonly status = $derived.by(() => {
    const { current, video } = this.#lens.library;
    const finished = this.#shownIsDone && !this.#requests.length && this.#taskInHand !== this.#task;
    if (finished) return current && video ? 'done' : null;
    return this.#halt?.task === this.#task ? this.#halt.status : 'working';
  });

  readonly #mayWork = $derived.by(() => this.status === 'working' && this.#lens.text.status !== 'working');

  readonly progress = $derived.by(() => {
    if (this.status !== 'working') return null;
    const { download } = this.encoder;
    if (download && download.loaded < download.total) {
      const label = `Downloading the video encoder (${formatBytes(download.total)})`;
      return { label, fraction: download.loaded / download.total };
    }
    if (this.#fraction !== null) return { label: 'Watching the video', fraction: this.#fraction };
    return { label: this.#mayWork ? 'Opening the video' : 'The video is next', fraction: null };
  });

  /** Null until the manifest has been read. */
  readonly identity = $derived.by(
    () => this.encoder.manifest && identityOf(this.encoder.manifest, this.profile.value),
  );

  /** Of the shown video; null until it has been opened. */
  readonly info: VideoInfo | null = $derived.by(() => {
    void this.#revision;
    const { video } = this.#lens.library;
    return (video && this.#results.infos.get(video)) ?? null;
  });

  get source(): ModelSource {
    return this.encoder.source;
  }

  get backend(): BackendStatus | null {
    return this.encoder.backend;
  }

  /** One for each utterance, undefined until it is computed; empty without a video. Reactive. */
  featuresOf(open: OpenGame): Videos {
    void this.#revision;
    return this.#results.videosOf(open);
  }

  windowsOf(open: OpenGame): Windows {
    void this.#revision;
    return this.#results.windowsOf(open);
  }

  /** Computes a game's features, shown or not. Rejects with an AbortError if the user cancels. */
  complete(open: OpenGame): Promise<UtteranceVideo[]> {
    return untrack(() => {
      if (!open.video) return Promise.resolve([]);
      this.#halt = null;
      return new Promise(
        (resolve, reject) => (this.#requests = [...this.#requests, { open, resolve, reject }]),
      );
    });
  }

  /** Reads the encoder's manifest, but not its weights. */
  async load(): Promise<EncoderIdentity> {
    return identityOf((await this.encoder.load()).manifest, this.profile.value);
  }

  /** The shown video's frames. It stays open for as long as the video is shown. */
  readerOf(file: File): Promise<VideoReader> {
    if (this.#shown?.file === file) return this.#shown.reader;
    this.#shown?.closing.abort();
    const closing = new AbortController();
    const reader = importVideoCode().then(({ VideoReader }) => VideoReader.open(file, closing.signal));
    const shown = (this.#shown = { file, closing, reader });
    reader.catch(() => this.#shown === shown && (this.#shown = undefined));
    return reader;
  }

  cancel(): void {
    this.#stop('idle', new DOMException('Cancelled', 'AbortError'));
  }

  resume(): void {
    this.#lens.notices.dismiss('video');
    this.#halt = null;
  }

  #leaveAllBut(file: File | null): void {
    if (this.#shown?.file !== file) {
      this.#shown?.closing.abort();
      this.#shown = undefined;
    }
    if (!file && !this.#requests.length) this.encoder.stop();
    for (const key of ['video', 'video-truncated']) this.#lens.notices.dismiss(key);
  }

  #stop(status: 'idle' | 'error', reason: unknown): void {
    this.#halt = { status, task: this.#task };
    this.#run?.abort();
    this.encoder.stop();
    for (const { reject } of this.#requests) reject(reason);
    this.#requests = [];
  }

  async #pump(): Promise<void> {
    if (this.#run) return;
    this.#lens.notices.dismiss('video');
    while (this.#mayWork) {
      const { signal } = (this.#run = new AbortController());
      const request = this.#shownIsDone ? this.#requests[0] : undefined;
      this.#taskInHand = this.#task;
      try {
        await (request ? this.#answer(request, signal) : this.#watchShown(signal));
      } catch (error) {
        if (!signal.aborted && !isAbort(error)) this.#fail(error, request);
      }
      this.#taskInHand = null;
      this.#fraction = null;
      this.#revision++;
    }
    this.#run = undefined;
  }

  #fail(error: unknown, request: Request | undefined): void {
    if (request) {
      request.reject(error);
      this.#requests = this.#requests.filter((other) => other !== request);
      return;
    }
    this.#stop('error', error);
    const cure =
      error instanceof VideoError
        ? { command: error.command }
        : { action: { label: 'Try again', run: () => this.resume() } };
    this.#lens.notices.show({ key: 'video', level: 'error', text: messageOf(error), ...cure });
  }

  async #watchShown(signal: AbortSignal): Promise<void> {
    const { current, video } = this.#lens.library;
    if (!video) return;
    await pageIsDrawn();
    signal.throwIfAborted();
    const reader = await this.readerOf(video);
    signal.throwIfAborted();
    if (reader.info.truncated && !this.info) {
      const text = `${video.name} is cut short. Only its first ${formatTime(reader.info.duration)} can be used; later utterances have no video.`;
      this.#lens.notices.show({ key: 'video-truncated', level: 'warning', text });
    }
    await this.#watch(current, reader, signal);
  }

  async #answer(request: Request, signal: AbortSignal): Promise<void> {
    const { open } = request;
    if (open.video && this.featuresOf(open).includes(undefined)) {
      const reader = await (await importVideoCode()).VideoReader.open(open.video, signal);
      return this.#watch(open, reader, signal).finally(() => reader.close());
    }
    request.resolve(this.featuresOf(open).filter((video) => video !== undefined));
    this.#requests = this.#requests.filter((other) => other !== request);
  }

  async #watch(open: OpenGame | null, reader: VideoReader, signal: AbortSignal): Promise<void> {
    const results = this.#results;
    results.infos.set(reader.file, reader.info);
    this.#revision++;
    if (!open) return;
    const { client } = await this.encoder.load();
    const [windows, videos] = [results.windowsOf(open), results.videosOf(open)];
    const atPlayhead = open === this.#lens.library.current ? windows[this.#lens.playback.index] : undefined;
    let updated = 0;
    await client.features(
      reader,
      windows.filter((_, index) => !videos[index]),
      {
        profile: this.profile.value,
        from: atPlayhead && 'start' in atPlayhead ? atPlayhead.start : 0,
        signal,
        shouldRest: () => this.#lens.playback.playing && navigator.hardwareConcurrency <= FEW_CORES,
        onProgress: (fraction) => (this.#fraction = fraction),
        onWindow: (window, features) => {
          results.keep(open, reader.file, window, features);
          if (performance.now() - updated < MILLISECONDS_BETWEEN_UPDATES) return;
          updated = performance.now();
          this.#revision++;
        },
      },
    );
  }
}
