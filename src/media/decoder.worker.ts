import { expose, transfer } from 'comlink';
import type { Unreadable } from './errors';
import type { PictureRequest, VideoInfo } from './frame-source';
import { decodePictures } from './mp4-decoder';
import { openMp4Sound } from './mp4-sound';
import { readMp4Track, type Mp4Track } from './mp4-track';
import { bitmapsIn, type Frame } from './picture';
import { readSlice, type SoundTrack } from './sound';

/** Without a `problem`, the worker can decode it. */
export type Opened = { info?: VideoInfo } & Partial<Unreadable>;

let video: { file: Blob; track: Mp4Track } | undefined;
let sound: Promise<SoundTrack | Unreadable> | undefined;
const passes = new Map<number, AsyncGenerator<Frame>>();

async function canDecode(config: VideoDecoderConfig): Promise<boolean> {
  if (typeof VideoDecoder === 'undefined') return false;
  return VideoDecoder.isConfigSupported(config).then(
    ({ supported }) => supported === true,
    () => false,
  );
}

const unsupported = (): Unreadable => ({ problem: 'unsupported' });

async function openSound(file: Blob): Promise<SoundTrack | Unreadable> {
  const track = await openMp4Sound(file).catch(unsupported);
  if (!('problem' in track) || track.problem !== 'unsupported') return track;
  const { openOtherSound } = await import('./other-sound');
  return openOtherSound(file).catch(unsupported);
}

const api = {
  async open(file: Blob): Promise<Opened> {
    // mp4box throws on an index that it cannot follow, which a video element may still play.
    const track = await readMp4Track(file).catch(unsupported);
    if ('problem' in track) return track;
    const { duration, truncated, config } = track;
    video = { file, track };
    const problem = (await canDecode(config)) ? undefined : 'unsupported';
    return { info: { duration, truncated }, codec: config.codec, problem };
  },

  async openSound(file: Blob): Promise<Opened> {
    const track = await (sound ??= openSound(file));
    return 'problem' in track ? track : { info: { duration: track.duration, truncated: track.truncated } };
  },

  async sound(file: Blob, first: number, end: number, rate: number): Promise<Float32Array> {
    return readSlice((await (sound ??= openSound(file))) as SoundTrack, first, end, rate);
  },

  begin(pass: number, request: PictureRequest): void {
    if (video) passes.set(pass, decodePictures(video.file, video.track, request));
  },

  /** Calls are answered in turn, so a caller reads ahead by making several. */
  async next(pass: number): Promise<Frame | undefined> {
    const frame = (await passes.get(pass)?.next())?.value as Frame | undefined;
    return frame && transfer(frame, bitmapsIn([frame]));
  },

  async end(pass: number): Promise<void> {
    await passes.get(pass)?.return(undefined);
    passes.delete(pass);
  },
};

export type DecoderApi = typeof api;
expose(api);
