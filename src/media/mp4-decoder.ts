import { FrameCopier } from './frame-copier';
import type { PictureRequest } from './frame-source';
import { isDisposable, isIdr } from './h264';
import { sliceReader } from './mp4-boxes';
import type { Mp4Track } from './mp4-track';
import { Painter, type Form, type Frame } from './picture';
import type { Run } from './sample-table';

const MOST_PACKETS_QUEUED = 16;

/** One pass of WebCodecs over a track. Each frame is closed as soon as it is painted. */
class Pass {
  readonly #decoder: VideoDecoder;
  readonly #painter: Painter;
  readonly #copier = new FrameCopier();
  #painting = Promise.resolve();
  readonly #waiting: Frame[] = [];
  /** The times wanted of frames that are in the decoder, by timestamp. */
  readonly #expected = new Map<number, number[]>();
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(
    private readonly read: ReturnType<typeof sliceReader>,
    private readonly track: Mp4Track,
    private readonly form: Form,
  ) {
    this.#painter = new Painter(form);
    this.#decoder = new VideoDecoder({
      output: (frame) => this.#take(frame),
      error: (error) => this.#fail(error),
    });
    this.#decoder.addEventListener('dequeue', () => this.#wake?.());
    this.#decoder.configure(track.config);
  }

  async *decode({ first, last, wanted }: Run): AsyncGenerator<Frame> {
    const { samples, config } = this.track;
    for (let index = first; index <= last; index++) {
      const timestamp = samples.timeOf(index);
      const times = wanted.get(index);
      // An open GOP's leading frames refer to what came before the run.
      if (timestamp < samples.timeOf(first) && !times) continue;
      const data = await this.read(samples.bytesOf(index));
      if (!times && index > first && isDisposable(data, config)) continue;
      this.#send({ type: index === first ? 'key' : 'delta', timestamp, data });
      if (times) this.#expected.set(timestamp, times);
      while (this.#decoder.decodeQueueSize >= MOST_PACKETS_QUEUED && !this.#failure) {
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
      await this.#painting;
      yield* this.#waiting.splice(0);
    }
    // Decoders hold their last frames back until they are flushed.
    await this.#decoder.flush().catch((error: Error) => this.#fail(error));
    await this.#painting;
    yield* this.#waiting.splice(0);
    if (this.#failure) throw this.#failure;
    if (this.#expected.size) throw new Error('the decoder left out a frame');
  }

  close(): void {
    if (this.#decoder.state !== 'closed') this.#decoder.close();
  }

  #send(packet: EncodedVideoChunkInit): void {
    if (this.#failure) throw this.#failure;
    this.#decoder.decode(new EncodedVideoChunk(packet));
  }

  #take(frame: VideoFrame): void {
    const times = this.#expected.get(frame.timestamp);
    if (!times) return frame.close();
    this.#expected.delete(frame.timestamp);
    this.#painting = this.#painting
      .then(() => this.#paint(frame, times))
      .catch((error: Error) => this.#fail(error))
      .finally(() => frame.close());
  }

  async #paint(frame: VideoFrame, times: number[]): Promise<void> {
    const shape = this.track.shape ?? { width: frame.displayWidth, height: frame.displayHeight };
    const source = this.form.copied ? await this.#copier.drawable(frame) : frame;
    for (const time of times)
      this.#waiting.push(this.#painter.paint(source, time, shape, this.track.orientation));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.#wake?.();
  }
}

async function standsAlone(file: Blob, { samples, config }: Mp4Track, index: number): Promise<boolean> {
  const { start, end } = samples.bytesOf(index);
  return isIdr(new Uint8Array(await file.slice(start, end).arrayBuffer()), config);
}

/** Forgets the sync samples that a failure in the run from `first` shows to be false. Says whether to try again. */
async function mendKeys(file: Blob, track: Mp4Track, first: number, { name }: Error): Promise<boolean> {
  const { samples, config } = track;
  if (name === 'DataError') return samples.distrustKey(first);
  // Chromium accepts a recovery point, and fails some frames later.
  if (name !== 'EncodingError' || !config.codec.startsWith('avc') || (await standsAlone(file, track, first)))
    return false;
  for (const key of samples.keys.slice(1))
    if (!(await standsAlone(file, track, key))) samples.distrustKey(key);
  return samples.keyFor(first) < first;
}

export async function* decodePictures(
  file: Blob,
  track: Mp4Track,
  request: PictureRequest,
): AsyncGenerator<Frame> {
  const { samples } = track;
  const left = new Set(request.times);
  let leftWhenReclaimed = Infinity;
  while (left.size) {
    // Split at a key frame, so that coming round to the beginning decodes nothing again.
    const split = samples.timeOf(samples.keyFor(samples.shownAt(request.from ?? 0)));
    const late = [...left].filter((time) => samples.timeOf(samples.shownAt(time)) >= split);
    const pass = new Pass(sliceReader(file), track, request);
    let first = 0;
    try {
      for (const run of samples.plan(late.length ? late : [...left])) {
        first = run.first;
        for await (const picture of pass.decode(run)) {
          left.delete(picture.time);
          yield picture;
        }
      }
    } catch (error) {
      // The browser takes back a decoder that has been idle. A new one goes on, as long as that gets further.
      if ((error as Error).name === 'QuotaExceededError' && left.size < leftWhenReclaimed)
        leftWhenReclaimed = left.size;
      else if (!(await mendKeys(file, track, first, error as Error))) throw error;
    } finally {
      pass.close();
    }
  }
}
