import type { FrameSource, PictureRequest, VideoInfo } from './frame-source';
import { isTruncatedMatroska } from './matroska';
import { Painter, type Frame } from './picture';

const PATIENCE_SECONDS = 60;
const NEW_FRAME_MILLISECONDS = 200;
const FAR_FUTURE = 1e7;
const TRUNCATION_PRECISION = 0.1;

/** Frames by seeking a hidden video element: slower than WebCodecs, but it reads all that the browser plays. */
export class ElementFrames implements FrameSource {
  info: VideoInfo = { duration: 0, truncated: false };
  readonly #element = document.createElement('video');
  readonly #url: string;
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  private constructor(file: Blob) {
    this.#url = URL.createObjectURL(file);
    Object.assign(this.#element, { muted: true, playsInline: true, preload: 'auto' });
  }

  /** Null if the browser shows no picture for this file. */
  static async open(file: Blob): Promise<ElementFrames | null> {
    const frames = new ElementFrames(file);
    if ((await frames.#load()) && frames.#element.videoWidth > 0) {
      frames.info = await frames.#measure(file);
      return frames;
    }
    frames.close();
    return null;
  }

  async *pictures({ times, from = 0, ...form }: PictureRequest): AsyncGenerator<Frame> {
    const painter = new Painter(form);
    for (const time of [...times.filter((one) => one >= from), ...times.filter((one) => one < from)]) {
      // Requests take turns, because there is one element to seek.
      const picture = this.#turn.then(() => this.#paint(painter, time));
      this.#turn = picture.catch(() => undefined);
      yield await picture;
    }
  }

  close(): void {
    this.#closed = true;
    this.#element.removeAttribute('src');
    this.#element.load();
    // Ends a seek that is under way.
    this.#element.dispatchEvent(new Event('error'));
    URL.revokeObjectURL(this.#url);
  }

  async #paint(painter: Painter, time: number): Promise<Frame> {
    const element = this.#element;
    if (!(await this.#seek(time)))
      throw new Error(element.error?.message || 'the browser could not seek in it');
    return painter.paint(element, time, { width: element.videoWidth, height: element.videoHeight });
  }

  async #measure(file: Blob): Promise<VideoInfo> {
    const element = this.#element;
    // A browser's own recorder writes no length. The element finds it on reaching the end.
    if (element.duration === Infinity) await this.#seek(FAR_FUTURE);
    const promised = Math.min(element.duration || 0, FAR_FUTURE);
    if (!(await isTruncatedMatroska(file))) return { duration: promised, truncated: false };
    let [good, bad] = [0, promised];
    while (bad - good > TRUNCATION_PRECISION) {
      const middle = (good + bad) / 2;
      if ((await this.#seek(middle)) && !element.ended) good = middle;
      else bad = middle;
    }
    // Past the cut, the element goes on showing the last frame that there is.
    const last = (await this.#seek(good)) ? this.#shownFrame() : null;
    return { duration: Math.min(good, last?.end ?? good), truncated: true };
  }

  /** The seconds that the frame on show covers. Null while there is none, or if the browser does not tell. */
  #shownFrame(): { start: number; end: number } | null {
    let frame: VideoFrame;
    try {
      frame = new VideoFrame(this.#element);
    } catch {
      // `readyState` cannot guard this: it says that there is a frame a moment before there is.
      return null;
    }
    const span = { start: frame.timestamp / 1e6, end: (frame.timestamp + (frame.duration ?? 0)) / 1e6 };
    frame.close();
    return span;
  }

  async #seek(time: number): Promise<boolean> {
    if (this.#closed || (this.#element.error && !(await this.#load()))) return false;
    const before = this.#shownFrame();
    this.#element.currentTime = time;
    if (!(await this.#fires('seeked'))) return false;
    await this.#showsFrame(before && (time < before.start || time >= before.end) ? before.start : null);
    return !this.#closed;
  }

  /** `loadeddata` and `seeked` can come before their frame. In a still stretch none comes, so the wait is short. */
  async #showsFrame(staleStart: number | null = null): Promise<void> {
    if (typeof VideoFrame === 'undefined') return;
    const deadline = performance.now() + NEW_FRAME_MILLISECONDS;
    while ((this.#shownFrame()?.start ?? staleStart) === staleStart && performance.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, 4));
  }

  async #load(): Promise<boolean> {
    this.#element.src = this.#url;
    if (!(await this.#fires('loadeddata'))) return false;
    await this.#showsFrame();
    return true;
  }

  /** False if the element fails or hangs first. Time in a hidden tab does not count: Chromium loads nothing there. */
  async #fires(event: string): Promise<boolean> {
    const listening = new AbortController();
    let timer: ReturnType<typeof setInterval> | undefined;
    let waited = 0;
    const fired = await new Promise<boolean>((resolve) => {
      this.#element.addEventListener(event, () => resolve(true), listening);
      this.#element.addEventListener('error', () => resolve(false), listening);
      timer = setInterval(() => {
        if (!document.hidden && ++waited >= PATIENCE_SECONDS) resolve(false);
      }, 1000);
    });
    clearInterval(timer);
    listening.abort();
    return fired;
  }
}
