import { isAbort, messageOf } from '../game/errors';
import { WorkerBridge, WorkerError } from '../runtime/bridge';
import { codecName, sniffCodec } from './codec-names';
import type { DecoderApi, Opened } from './decoder.worker';
import { ElementFrames } from './element-frames';
import { convertCommand, RecordingError } from './errors';
import type { FrameSource, PictureRequest, SoundRequest, VideoInfo } from './frame-source';
import type { Frame } from './picture';
import { isSoundFile } from './sound-signature';

/** Enough that decoding goes on while the encoder works, and few enough that memory stays flat. */
const PICTURES_AHEAD = 8;
const SLICE_SECONDS = 10;

type Need = 'picture' | 'sound';

async function assertStillThere(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new RecordingError(`${file.name} has been moved or changed since it was opened. Add it again.`);
  }
}

async function explain(file: File, need: Need, { problem, codec }: Opened): Promise<RecordingError> {
  const refuse = (cause: string) => new RecordingError(`${file.name} ${cause}.`);
  const convert = (cause: string) =>
    new RecordingError(
      `${file.name} ${cause}. This command makes a copy that it can:`,
      convertCommand(file.name),
    );
  if (!file.size) return refuse('is empty');
  if (problem === 'no-track')
    return refuse(need === 'sound' ? 'has no sound track' : 'has no picture, only sound');
  if (problem === 'no-index') {
    const lost = `no ${need === 'sound' ? 'sound' : 'frame'} can be found`;
    return refuse(`is cut short before its index (moov), so ${lost}. Copy or download the whole file again`);
  }
  if (need === 'sound') {
    if (problem === 'edited') return convert('has sound in several pieces, which this page cannot join');
    if (codec) return convert(`holds "${codec}" sound, which this browser cannot decode`);
    return convert('is not a recording whose sound this browser can decode');
  }
  const name = codec ? (codecName(codec) ?? `"${codec}"`) : await sniffCodec(file);
  if (name) return convert(`holds ${name} video, which this browser cannot decode`);
  return convert('is not a video that this browser can decode');
}

/** A recording's frames and sound, decoded in a worker. Frames that WebCodecs cannot give come from a video element. */
export class OpenedRecording implements FrameSource {
  info: VideoInfo = { duration: 0, truncated: false };
  #opened: Opened = {};
  #element: Promise<ElementFrames | null> | undefined;
  #passes = 0;
  readonly #closed = new AbortController();
  readonly #bridge = new WorkerBridge<DecoderApi>({
    stage: 'video',
    spawn: () => new Worker(new URL('./decoder.worker.ts', import.meta.url), { type: 'module' }),
    prepare: async (remote) => (this.#opened = await remote.open(this.file)),
  });

  private constructor(readonly file: File) {}

  /** Throws a RecordingError that says why, if what is needed cannot be read. Aborting `signal` closes the reader. */
  static async open(
    file: File,
    signal?: AbortSignal,
    needs: Need | 'either' = 'picture',
  ): Promise<OpenedRecording> {
    await assertStillThere(file);
    signal?.throwIfAborted();
    const reader = new OpenedRecording(file);
    signal?.addEventListener('abort', () => reader.close(), reader.#closed);
    try {
      if (needs === 'either') reader.info = await reader.#openEither();
      else reader.info = await (needs === 'sound' ? reader.#openSound() : reader.#openPicture());
      return reader;
    } catch (error) {
      reader.close();
      throw error;
    }
  }

  async *pictures(request: PictureRequest): AsyncGenerator<Frame> {
    const left = new Set(request.times);
    try {
      for await (const picture of this.#opened.problem ? [] : this.#decode(request)) {
        left.delete(picture.time);
        yield picture;
      }
    } catch (error) {
      // What WebCodecs gives up on, the browser's own player often still shows.
      if (isAbort(error) || error instanceof WorkerError) throw error;
    }
    if (!left.size) return;
    await assertStillThere(this.file);
    const element = await this.#throughElement();
    try {
      yield* element.pictures({ ...request, times: [...left] });
    } catch (error) {
      await this.#damaged(error);
    }
  }

  /** Mono slices of ten seconds that follow each other without a gap, each decoded when it is asked for. */
  async *sound({ rate, start = 0, end = Infinity }: SoundRequest): AsyncGenerator<Float32Array> {
    const { duration } = await this.#openSound();
    const last = Math.round(Math.min(end, duration) * rate);
    for (let first = Math.round(start * rate); first < last; first += SLICE_SECONDS * rate) {
      const next = Math.min(first + SLICE_SECONDS * rate, last);
      yield await this.#bridge
        .call((remote) => remote.sound(this.file, first, next, rate), this.#closed.signal)
        .catch((error: unknown) => this.#damaged(error));
    }
  }

  close(): void {
    this.#closed.abort();
    this.#bridge.stop();
    void this.#element?.then((element) => element?.close());
  }

  /** A picture that cannot be decoded is refused, where one that is not there is not missed. */
  async #openEither(): Promise<VideoInfo> {
    const soundAlone = async (): Promise<VideoInfo> => ({ ...(await this.#openSound()), soundOnly: true });
    if (await isSoundFile(this.file)) return soundAlone();
    try {
      return await this.#openPicture();
    } catch (error) {
      if (this.#opened.problem === 'no-track') return soundAlone();
      if (!(error instanceof RecordingError) || this.#opened.codec || (await sniffCodec(this.file)))
        throw error;
      return soundAlone().catch(() => Promise.reject(error));
    }
  }

  async #openPicture(): Promise<VideoInfo> {
    await this.#bridge.call(() => Promise.resolve());
    const { info, problem } = this.#opened;
    if (!problem && info) return info;
    this.#bridge.stop();
    const element = await this.#throughElement();
    // The index knows of a cut that the element does not.
    return info ?? element.info;
  }

  async #openSound(): Promise<VideoInfo> {
    await assertStillThere(this.file);
    const opened = await this.#bridge.call((remote) => remote.openSound(this.file), this.#closed.signal);
    if (!opened.info) throw await explain(this.file, 'sound', opened);
    return opened.info;
  }

  async #damaged(error: unknown): Promise<never> {
    this.#closed.signal.throwIfAborted();
    if (error instanceof WorkerError) throw error;
    await assertStillThere(this.file);
    const text = `${this.file.name} is damaged (${messageOf(error)}). This command saves what can be saved:`;
    throw new RecordingError(text, convertCommand(this.file.name));
  }

  async *#decode(request: PictureRequest): AsyncGenerator<Frame> {
    const pass = this.#passes++;
    const { signal } = this.#closed;
    const ask = (): Promise<Frame | undefined> => {
      const answer = this.#bridge.call<Frame | undefined>((remote) => remote.next(pass), signal);
      // Its failure is met in its turn, or never if the pass ends first.
      answer.catch(() => undefined);
      return answer;
    };
    await this.#bridge.call((remote) => remote.begin(pass, request), signal);
    const asked = Array.from({ length: Math.max(PICTURES_AHEAD, request.ahead ?? 0) }, ask);
    try {
      for (let picture = await asked.shift(); picture; picture = await asked.shift()) {
        asked.push(ask());
        yield picture;
      }
    } finally {
      this.#bridge.call((remote) => remote.end(pass), signal).catch(() => undefined);
    }
  }

  async #throughElement(): Promise<ElementFrames> {
    this.#closed.signal.throwIfAborted();
    const element = await (this.#element ??= ElementFrames.open(this.file));
    this.#closed.signal.throwIfAborted();
    if (!element) throw await explain(this.file, 'picture', this.#opened);
    return element;
  }
}
