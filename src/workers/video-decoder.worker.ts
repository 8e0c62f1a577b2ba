import { expose } from 'comlink';
import type { PictureRequest, VideoInfo } from '../video/frame-source';
import { decodePictures } from '../video/mp4-decoder';
import { readMp4Track, type Mp4Track, type Unreadable } from '../video/mp4-track';
import type { Picture } from '../video/picture';

/** Without a `problem`, WebCodecs can decode it. */
export type Opened = { info?: VideoInfo } & Partial<Unreadable>;

let video: { file: Blob; track: Mp4Track } | undefined;
const passes = new Map<number, AsyncGenerator<Picture>>();

async function canDecode(config: VideoDecoderConfig): Promise<boolean> {
  if (typeof VideoDecoder === 'undefined') return false;
  return VideoDecoder.isConfigSupported(config).then(
    ({ supported }) => supported === true,
    () => false,
  );
}

const api = {
  async open(file: Blob): Promise<Opened> {
    // mp4box throws on an index that it cannot follow, which a video element may still play.
    const track = await readMp4Track(file).catch((): Unreadable => ({ problem: 'unsupported' }));
    if ('problem' in track) return track;
    const { duration, truncated, config } = track;
    video = { file, track };
    const problem = (await canDecode(config)) ? undefined : 'unsupported';
    return { info: { duration, truncated }, codec: config.codec, problem };
  },

  begin(pass: number, request: PictureRequest): void {
    if (video) passes.set(pass, decodePictures(video.file, video.track, request));
  },

  /** Calls are answered in turn, so a caller reads ahead by making several. */
  async next(pass: number): Promise<Picture | undefined> {
    return (await passes.get(pass)?.next())?.value as Picture | undefined;
  },

  async end(pass: number): Promise<void> {
    await passes.get(pass)?.return(undefined);
    passes.delete(pass);
  },
};

export type DecoderApi = typeof api;
expose(api);
