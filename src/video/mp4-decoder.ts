import type { PictureRequest } from './frame-source';
import type { Mp4Track } from './mp4-track';
import { Painter, type Picture } from './picture';
import type { Run } from './sample-table';

const SLICE_BYTES = 1 << 20;
const MOST_PACKETS_QUEUED = 16;

class NotAKeyFrame extends Error {}

/** One pass of WebCodecs over a track. Each frame is closed before its callback returns. */
class Pass {
  readonly #decoder: VideoDecoder;
  readonly #painter: Painter;
  readonly #waiting: Picture[] = [];
  /** The times wanted of frames that are in the decoder, by timestamp. */
  readonly #expected = new Map<number, number[]>();
  #slice = { start: 0, bytes: new Uint8Array() };
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(
    private readonly file: Blob,
    private readonly track: Mp4Track,
    side: number,
  ) {
    this.#painter = new Painter(side);
    this.#decoder = new VideoDecoder({
      output: (frame) => this.#take(frame),
      error: (error) => this.#fail(error),
    });
    this.#decoder.addEventListener('dequeue', () => this.#wake?.());
    this.#decoder.configure(track.config);
  }

  async *decode({ first, last, wanted }: Run): AsyncGenerator<Picture> {
    const { samples } = this.track;
    for (let index = first; index <= last; index++) {
      const timestamp = samples.timeOf(index);
      const times = wanted.get(index);
      // An open GOP's leading frames refer to what came before the run.
      if (timestamp < samples.timeOf(first) && !times) continue;
      this.#send({ type: index === first ? 'key' : 'delta', timestamp, data: await this.#read(index) });
      if (times) this.#expected.set(timestamp, times);
      while (this.#decoder.decodeQueueSize >= MOST_PACKETS_QUEUED && !this.#failure) {
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
      yield* this.#waiting.splice(0);
    }
    // Decoders hold their last frames back until they are flushed.
    await this.#decoder.flush().catch((error: Error) => this.#fail(error));
    yield* this.#waiting.splice(0);
    if (this.#failure) throw this.#failure;
    if (this.#expected.size) throw new Error('the decoder left out a frame');
  }

  close(): void {
    if (this.#decoder.state !== 'closed') this.#decoder.close();
  }

  #send(packet: EncodedVideoChunkInit): void {
    if (this.#failure) throw this.#failure;
    try {
      this.#decoder.decode(new EncodedVideoChunk(packet));
    } catch (error) {
      throw error instanceof DOMException && error.name === 'DataError'
        ? new NotAKeyFrame(error.message)
        : error;
    }
  }

  async #read(index: number): Promise<Uint8Array> {
    const { start, end } = this.track.samples.bytesOf(index);
    if (start < this.#slice.start || end > this.#slice.start + this.#slice.bytes.length) {
      const slice = this.file.slice(start, Math.max(end, start + SLICE_BYTES));
      this.#slice = { start, bytes: new Uint8Array(await slice.arrayBuffer()) };
    }
    return this.#slice.bytes.subarray(start - this.#slice.start, end - this.#slice.start);
  }

  #take(frame: VideoFrame): void {
    try {
      const [time, ...later] = this.#expected.get(frame.timestamp) ?? [];
      if (time === undefined) return;
      const shape = this.track.shape ?? { width: frame.displayWidth, height: frame.displayHeight };
      const picture = this.#painter.paint(frame, time, shape, this.track.orientation);
      this.#waiting.push(picture, ...later.map((again) => ({ ...picture, time: again })));
      this.#expected.delete(frame.timestamp);
    } catch (error) {
      this.#fail(error as Error);
    } finally {
      frame.close();
    }
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.#wake?.();
  }
}

export async function* decodePictures(
  file: Blob,
  track: Mp4Track,
  request: PictureRequest,
): AsyncGenerator<Picture> {
  const { samples } = track;
  const left = new Set(request.times);
  const pass = new Pass(file, track, request.side);
  try {
    while (left.size) {
      // Split at a key frame, so that coming round to the beginning decodes nothing again.
      const split = samples.timeOf(samples.keyFor(samples.shownAt(request.from ?? 0)));
      const isLate = (time: number): boolean => samples.timeOf(samples.shownAt(time)) >= split;
      const late = [...left].filter(isLate);
      for (const run of samples.plan(late.length ? late : [...left])) {
        try {
          for await (const picture of pass.decode(run)) {
            left.delete(picture.time);
            yield picture;
          }
        } catch (error) {
          if (error instanceof NotAKeyFrame && samples.distrustKey(run.first)) break;
          throw error;
        }
      }
    }
  } finally {
    pass.close();
  }
}
