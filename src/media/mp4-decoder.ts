import type { PictureRequest } from './frame-source';
import { sliceReader } from './mp4-boxes';
import type { Mp4Track } from './mp4-track';
import { Painter, type Picture } from './picture';
import type { Run } from './sample-table';

const MOST_PACKETS_QUEUED = 16;
const IDR_SLICE = 5;

/** One pass of WebCodecs over a track. Each frame is closed before its callback returns. */
class Pass {
  readonly #decoder: VideoDecoder;
  readonly #painter: Painter;
  readonly #waiting: Picture[] = [];
  /** The times wanted of frames that are in the decoder, by timestamp. */
  readonly #expected = new Map<number, number[]>();
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(
    private readonly read: ReturnType<typeof sliceReader>,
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
      const data = await this.read(samples.bytesOf(index));
      this.#send({ type: index === first ? 'key' : 'delta', timestamp, data });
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
    this.#decoder.decode(new EncodedVideoChunk(packet));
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

/** Whether an H.264 sync sample stands alone. An open GOP's are only recovery points. */
async function isIdr(file: Blob, { samples, config }: Mp4Track, index: number): Promise<boolean> {
  const { start, end } = samples.bytesOf(index);
  const bytes = new Uint8Array(await file.slice(start, end).arrayBuffer());
  const lengthBytes = (((config.description as Uint8Array)[4] ?? 0) & 3) + 1;
  for (let unit = lengthBytes; unit < bytes.length;) {
    if (((bytes[unit] ?? 0) & 0x1f) === IDR_SLICE) return true;
    unit += bytes.subarray(unit - lengthBytes, unit).reduce((size, byte) => size * 256 + byte) + lengthBytes;
  }
  return false;
}

/** Forgets the sync samples that a failure in the run from `first` shows to be false. Says whether to try again. */
async function mendKeys(file: Blob, track: Mp4Track, first: number, { name }: Error): Promise<boolean> {
  const { samples, config } = track;
  if (name === 'DataError') return samples.distrustKey(first);
  // Chromium accepts a recovery point, and fails some frames later.
  if (name !== 'EncodingError' || !config.codec.startsWith('avc') || (await isIdr(file, track, first)))
    return false;
  for (const key of samples.keys.slice(1)) if (!(await isIdr(file, track, key))) samples.distrustKey(key);
  return samples.keyFor(first) < first;
}

export async function* decodePictures(
  file: Blob,
  track: Mp4Track,
  request: PictureRequest,
): AsyncGenerator<Picture> {
  const { samples } = track;
  const left = new Set(request.times);
  let leftWhenReclaimed = Infinity;
  while (left.size) {
    // Split at a key frame, so that coming round to the beginning decodes nothing again.
    const split = samples.timeOf(samples.keyFor(samples.shownAt(request.from ?? 0)));
    const late = [...left].filter((time) => samples.timeOf(samples.shownAt(time)) >= split);
    const pass = new Pass(sliceReader(file), track, request.side);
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
