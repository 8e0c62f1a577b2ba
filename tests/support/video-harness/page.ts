import { ElementFrames } from '../../../src/media/element-frames';
import type { SoundRequest } from '../../../src/media/frame-source';
import { decodePictures } from '../../../src/media/mp4-decoder';
import { readMp4Track } from '../../../src/media/mp4-track';
import { OpenedRecording } from '../../../src/media/opened-recording';
import type { Picture } from '../../../src/media/picture';
import type { Backend } from '../../../src/runtime/backend';
import { hasFeatures, type ProfileName } from '../../../src/video/features';
import { VideoClient } from '../../../src/video/video-client';
import type { VideoWindow } from '../../../src/video/windows';

const SIDE = 36;

const chosen = () => [...document.querySelector('input')!.files!];

/** The picture's 4 × 4 cells as bits, and its shape. */
function readCells({ width, height, pixels }: Omit<Picture, 'time'>) {
  let cells = 0;
  for (let cell = 0; cell < 16; cell++) {
    const [x, y] = [
      Math.floor((((cell % 4) + 0.5) * width) / 4),
      Math.floor((((cell >> 2) + 0.5) * height) / 4),
    ];
    if (pixels[(y * width + x) * 4]! > 127) cells += 2 ** cell;
  }
  return { cells, aspect: Number((width / height).toFixed(2)) };
}

const harness = {
  /** What a video element shows at each time. It shares no code with the product. */
  async shown(times: number[]) {
    const video = document.body.appendChild(document.createElement('video'));
    const fired = (event: string) =>
      new Promise((resolve) => video.addEventListener(event, resolve, { once: true }));
    video.src = URL.createObjectURL(chosen()[0]!);
    await fired('loadeddata');
    const { videoWidth: width, videoHeight: height } = video;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    const frames = [];
    for (const time of times) {
      // A seek within the frame on show may present no new one.
      const presented = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      video.currentTime = time;
      await fired('seeked');
      await Promise.race([presented, new Promise((resolve) => setTimeout(resolve, 200))]);
      await new Promise(requestAnimationFrame);
      context.drawImage(video, 0, 0, width, height);
      frames.push(readCells({ width, height, pixels: context.getImageData(0, 0, width, height).data }));
    }
    video.remove();
    return frames;
  },

  /** What the encoder would be given for each time. */
  async read(times: number[], from = 0) {
    let usedElement = false;
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => ((usedElement = true), createObjectURL(file));
    const reader = await OpenedRecording.open(chosen()[0]!);
    const found = new Map<number, ReturnType<typeof readCells>>();
    for await (const picture of reader.pictures({ times, from, side: SIDE }))
      found.set(picture.time, readCells(picture));
    reader.close();
    URL.createObjectURL = createObjectURL;
    return {
      info: reader.info,
      usedElement,
      order: [...found.keys()],
      frames: times.map((time) => found.get(time)!),
    };
  },

  /** Each request's slices in base64, which crosses to the test far faster than numbers do. */
  async listen(requests: SoundRequest[], needs: 'picture' | 'sound') {
    const reader = await OpenedRecording.open(chosen()[0]!, undefined, needs);
    const encode = ({ buffer }: Float32Array) =>
      btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));
    try {
      const heard = await Promise.all(
        requests.map((request) => Array.fromAsync(reader.sound(request), encode)),
      );
      return { info: reader.info, heard };
    } finally {
      reader.close();
    }
  },

  /** The cells that a new video element gives for each time, with no worker to wait for. */
  async seek(times: number[], from: number) {
    const frames = (await ElementFrames.open(chosen()[0]!))!;
    const pictures = await Array.fromAsync(frames.pictures({ times, from, side: SIDE }), readCells);
    frames.close();
    return pictures;
  },

  /** The timestamps that go into the decoder in one pass, and how many frames are open after it. A decoder is reclaimed at its packet number `lifetime`. */
  async watchDecoder(times: number[], from: number, lifetime = Infinity) {
    const sent: number[] = [];
    const frames: VideoFrame[] = [];
    const Original = VideoDecoder;
    globalThis.VideoDecoder = class extends Original {
      #packets = 0;
      #error: WebCodecsErrorCallback;
      constructor({ output, error }: VideoDecoderInit) {
        super({ error, output: (frame) => (frames.push(frame), output(frame)) });
        this.#error = error;
      }
      override decode(chunk: EncodedVideoChunk) {
        super.decode(chunk);
        sent.push(chunk.timestamp);
        if (++this.#packets < lifetime) return;
        this.close();
        this.#error(new DOMException('Codec reclaimed due to inactivity.', 'QuotaExceededError'));
      }
    };
    const track = await readMp4Track(chosen()[0]!);
    if ('problem' in track) throw new Error(track.problem);
    let pictures = 0;
    try {
      for await (const { width } of decodePictures(chosen()[0]!, track, { times, from, side: SIDE }))
        pictures += Math.sign(width);
    } finally {
      globalThis.VideoDecoder = Original;
    }
    return { sent, pictures, open: frames.filter((frame) => frame.format !== null).length };
  },

  /** The first file is the video, and the others are an encoder's folder. `values` are the first window's. */
  async features(windows: VideoWindow[], backend: Backend, profile: ProfileName = 'fast') {
    const [video, ...files] = chosen();
    let ran: unknown;
    const client = new VideoClient({ files }, backend, { onBackend: (status) => (ran = status) });
    const frames = await OpenedRecording.open(video!);
    const results = await client.features(frames, windows, { profile });
    frames.close();
    client.stop();
    const { runs } = (performance.getEntriesByName('video-stage').at(-1) as PerformanceMeasure).detail as {
      runs: number;
    };
    const [first] = results;
    const values = hasFeatures(first) ? [...first.left, ...first.centre, ...first.right] : [];
    return { ran, runs, values, motion: hasFeatures(first) ? first.motion : null };
  },
};

declare global {
  var videoHarness: typeof harness;
}
globalThis.videoHarness = harness;
