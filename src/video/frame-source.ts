import type { Picture } from './picture';

export interface VideoInfo {
  /** Seconds that can be read. */
  duration: number;
  /** The file stops short of what its header promises. */
  truncated: boolean;
}

export interface PictureRequest {
  /** In order, each before the video's end. */
  times: number[];
  /** A crop's side in pixels. */
  side: number;
  /** Pictures from about this time on come first. */
  from?: number;
}

/** An open video. It gives one picture for each time asked for, in the order that is cheapest. */
export interface FrameSource {
  readonly info: VideoInfo;
  pictures(request: PictureRequest): AsyncIterable<Picture>;
  close(): void;
}
