import { isAbort, messageOf } from '../game/errors';
import { codecName, sniffCodec } from '../video/codec-names';
import { ElementFrames } from '../video/element-frames';
import { convertCommand, VideoError } from '../video/errors';
import type { FrameSource, PictureRequest, VideoInfo } from '../video/frame-source';
import type { Picture } from '../video/picture';
import { WorkerBridge, WorkerError } from './bridge';
import type { DecoderApi, Opened } from './video-decoder.worker';

/** Enough that decoding goes on while the encoder works, and few enough that memory stays flat. */
const PICTURES_AHEAD = 8;

async function assertStillThere(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new VideoError(`${file.name} has been moved or changed since it was opened. Add it again.`);
  }
}

async function explain(file: File, { problem, codec }: Opened): Promise<VideoError> {
  if (!file.size) return new VideoError(`${file.name} is empty.`);
  if (problem === 'no-picture') return new VideoError(`${file.name} has no picture, only sound.`);
  if (problem === 'no-index') {
    const cure = 'Copy or download the whole file again.';
    return new VideoError(
      `${file.name} is cut short before its index (moov), so no frame can be found. ${cure}`,
    );
  }
  const name = codec ? (codecName(codec) ?? `"${codec}"`) : await sniffCodec(file);
  const what = name
    ? `holds ${name} video, which this browser cannot decode`
    : 'is not a video that this browser can decode';
  return new VideoError(
    `${file.name} ${what}. This command makes a copy that it can:`,
    convertCommand(file.name),
  );
}

/** A video's frames: through WebCodecs in a worker where that works, and through a video element otherwise. */
export class VideoReader implements FrameSource {
  info: VideoInfo = { duration: 0, truncated: false };
  #opened: Opened = {};
  #element: Promise<ElementFrames | null> | undefined;
  #passes = 0;
  readonly #closed = new AbortController();
  readonly #bridge = new WorkerBridge<DecoderApi>({
    stage: 'video',
    spawn: () => new Worker(new URL('./video-decoder.worker.ts', import.meta.url), { type: 'module' }),
    prepare: async (remote) => (this.#opened = await remote.open(this.file)),
  });

  private constructor(readonly file: File) {}

  /** Throws a VideoError that says why, if the file cannot be read. Aborting `signal` closes the reader. */
  static async open(file: File, signal?: AbortSignal): Promise<VideoReader> {
    await assertStillThere(file);
    signal?.throwIfAborted();
    const reader = new VideoReader(file);
    signal?.addEventListener('abort', () => reader.close(), reader.#closed);
    try {
      await reader.#bridge.call(() => Promise.resolve());
      const { info, problem } = reader.#opened;
      if (problem) reader.#bridge.stop();
      const element = problem && (await reader.#throughElement());
      // The index knows of a cut that the element does not.
      reader.info = info ?? element?.info ?? reader.info;
      return reader;
    } catch (error) {
      reader.close();
      throw error;
    }
  }

  async *pictures(request: PictureRequest): AsyncGenerator<Picture> {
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
      this.#closed.signal.throwIfAborted();
      const text = `${this.file.name} is damaged (${messageOf(error)}). This command saves what can be saved:`;
      throw new VideoError(text, convertCommand(this.file.name));
    }
  }

  close(): void {
    this.#closed.abort();
    this.#bridge.stop();
    void this.#element?.then((element) => element?.close());
  }

  async *#decode(request: PictureRequest): AsyncGenerator<Picture> {
    const pass = this.#passes++;
    const { signal } = this.#closed;
    const ask = (): Promise<Picture | undefined> => {
      const answer = this.#bridge.call((remote) => remote.next(pass), signal);
      // Its failure is met in its turn, or never if the pass ends first.
      answer.catch(() => undefined);
      return answer;
    };
    await this.#bridge.call((remote) => remote.begin(pass, request), signal);
    const asked = Array.from({ length: PICTURES_AHEAD }, ask);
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
    if (!element) throw await explain(this.file, this.#opened);
    return element;
  }
}
