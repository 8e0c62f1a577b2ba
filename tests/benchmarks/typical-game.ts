import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatTime } from '../../src/game/clock';

export interface Size {
  utterances: number;
  seconds: number;
}

export interface MadeGame extends Size {
  texts: string[];
  transcript: string;
}

type SampleFile = { Dialogue: { speaker: string; utterance: string }[] }[];

/** The sample's lines over and over. Each round ends in its number, because the text worker caches by text. */
export function makeGame(folder: string, { utterances, seconds }: Size): MadeGame {
  const [sample] = JSON.parse(readFileSync('public/sample/game.json', 'utf8')) as SampleFile;
  const distinct = [
    ...new Map(sample!.Dialogue.map((line) => [line.utterance.toLowerCase(), line])).values(),
  ];
  const lines = Array.from({ length: utterances }, (_, index) => {
    const { speaker, utterance } = distinct[index % distinct.length]!;
    const text = `${utterance} ${Math.floor(index / distinct.length) + 1}`;
    return { text, written: `${speaker} (${formatTime((index * seconds) / utterances)}): ${text}\n` };
  });
  const transcript = join(folder, `game-${utterances}-${seconds}.txt`);
  writeFileSync(transcript, lines.map(({ written }) => written).join(''));
  return { utterances, seconds, transcript, texts: lines.map(({ text }) => text) };
}

function ffmpegOnce(output: string, input: string[], options: string): string {
  if (existsSync(output)) return output;
  const partial = `${output}.partial.mp4`;
  try {
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, ...options.split(' '), partial], {
      stdio: 'inherit',
    });
  } catch (cause) {
    throw new Error(
      'The video and speech rows need ffmpeg with libx264. Install it, or choose rows with --only.',
      {
        cause,
      },
    );
  }
  renameSync(partial, output);
  return output;
}

/** The sample's sound alone, a clip `times` over. */
export function makeSound(folder: string, clipSeconds: number, times: number): string {
  const clip = ffmpegOnce(
    join(folder, `sound-${clipSeconds}.m4a`),
    ['-stream_loop', '-1', '-i', 'public/sample/game.mp4'],
    `-t ${clipSeconds} -vn -ar 44100 -c:a aac`,
  );
  return ffmpegOnce(
    join(folder, `sound-${clipSeconds}x${times}.m4a`),
    ['-stream_loop', String(times - 1), '-i', clip],
    '-c copy',
  );
}

/** A clip of the sample as 720p H.264, `times` over. Grain makes it cost what a camera's picture does. */
export function makeVideo(folder: string, clipSeconds: number, times: number): string {
  const clip = ffmpegOnce(
    join(folder, `video-${clipSeconds}.mp4`),
    ['-stream_loop', '-1', '-i', 'public/sample/game.mp4'],
    `-t ${clipSeconds} -vf scale=1280:720,fps=30,noise=alls=8:allf=t -c:v libx264 -preset veryfast -b:v 2000k -g 60 -pix_fmt yuv420p -c:a aac`,
  );
  if (times === 1) return clip;
  const long = join(folder, `video-${clipSeconds}x${times}.mp4`);
  return ffmpegOnce(long, ['-stream_loop', String(times - 1), '-i', clip], '-c copy');
}
