import { LensError } from '../game/errors';

/** Why the worker cannot decode a track. A video element may still show its pictures. */
export interface Unreadable {
  problem: 'no-index' | 'no-track' | 'edited' | 'unsupported';
  /** As the file names it, such as `hvc1`. */
  codec?: string;
}

/** A recording that cannot be read. Only its name and message survive the way out of a worker. */
export class RecordingError extends LensError {
  override name = 'RecordingError';

  constructor(
    message: string,
    /** An ffmpeg command that makes a readable copy. */
    readonly command?: string,
  ) {
    super(message);
  }
}

/** Safe to paste into a POSIX shell, whatever the file is called. */
function shellWord(name: string): string {
  // A leading dash would be an option to ffmpeg, and a colon would name a protocol.
  const path = /^-|:/.test(name) ? `./${name}` : name;
  return /["$`\\!]/.test(path) ? `'${path.replaceAll("'", `'\\''`)}'` : `"${path}"`;
}

export function wavCommand(fileName: string): string {
  return `ffmpeg -i ${shellWord(fileName)} -ac 1 -ar 16000 ${shellWord(`${fileName.replace(/\.\w{1,5}$/, '')}-sound.wav`)}`;
}

export function convertCommand(fileName: string): string {
  const copy = `${fileName.replace(/\.\w{1,5}$/, '')}-h264.mp4`;
  return `ffmpeg -i ${shellWord(fileName)} -c:v libx264 -pix_fmt yuv420p -c:a aac ${shellWord(copy)}`;
}
