import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import type { Canvas } from '@napi-rs/canvas';
import { HEIGHT, WIDTH } from './scene';

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** Pipes drawn frames into ffmpeg. `rest` is the remainder of its command. */
export async function film(
  draw: (time: number) => Canvas,
  { seconds, frameRate }: { seconds: number; frameRate: number },
  rest: string[],
): Promise<void> {
  function* frames(): Generator<Buffer> {
    for (let frame = 0; frame < seconds * frameRate; frame++)
      yield Buffer.from(draw(frame / frameRate).data());
  }
  const input = `-y -loglevel error -f rawvideo -pix_fmt rgba -s ${WIDTH}x${HEIGHT} -r ${frameRate} -i -`;
  const ffmpeg = spawn('ffmpeg', [...words(input), ...rest], { stdio: ['pipe', 'inherit', 'inherit'] });
  const [[status]] = await Promise.all([once(ffmpeg, 'close'), pipeline(frames, ffmpeg.stdin)]);
  if (status !== 0) throw new Error(`ffmpeg ended with status ${String(status)}.`);
}
