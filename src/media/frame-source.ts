import type { Form, Frame } from './picture';

export interface VideoInfo {
  /** Seconds that can be read. */
  duration: number;
  /** The file stops short of what its header promises. */
  truncated: boolean;
  /** It has no picture. */
  soundOnly?: boolean;
}

export interface PictureRequest extends Form {
  /** In order, each before the video's end. */
  times: number[];
  /** Pictures from about this time on come first. */
  from?: number;
  /** How many the reader takes at once, and so may be decoded before they are asked for. */
  ahead?: number;
}

export interface SoundRequest {
  /** Samples a second: a whole number. */
  rate: number;
  /** Seconds on the pictures' clock. By default, from 0 to where the sound ends. */
  start?: number;
  end?: number;
}

/** An open video. It gives one picture for each time asked for, in the order that is cheapest. */
export interface FrameSource {
  readonly info: VideoInfo;
  pictures(request: PictureRequest): AsyncIterable<Frame>;
  close(): void;
}
