// Writes the staged game to public/sample. Needs espeak-ng and ffmpeg; `--no-video` writes only the transcript and poster.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { formatTime } from '../../src/game/clock';
import { HEIGHT, stage, WIDTH } from './scene';
import { CAST, OUTCOME, TITLE } from './screenplay';
import { mixSoundtrack, recordLines, SAMPLE_RATE, type Cue } from './voices';

const FOLDER = fileURLToPath(new URL('../../public/sample', import.meta.url));
const FRAME_RATE = 12;
const SECONDS_AFTER_LAST_LINE = 6;

function asDatasetGame(cues: readonly Cue[]): object {
  return {
    title: TITLE,
    staged: true,
    seated: true,
    Game_ID: 'Game1',
    Dialogue: cues.map(({ speaker, start, text }, index) => ({
      Rec_Id: index + 1,
      speaker,
      timestamp: formatTime(start).padStart(5, '0'),
      utterance: text,
    })),
    playerNames: CAST,
    startRoles: CAST.map((name) => OUTCOME[name].startRole),
    endRoles: CAST.map((name) => OUTCOME[name].endRole),
    votingOutcome: CAST.map((name) => CAST.indexOf(OUTCOME[name].votedFor)),
  };
}

async function encodeVideo(cues: readonly Cue[], seconds: number): Promise<void> {
  const draw = stage(cues);
  function* frames(): Generator<Buffer> {
    for (let frame = 0; frame < seconds * FRAME_RATE; frame++)
      yield Buffer.from(draw(frame / FRAME_RATE).data());
  }
  const scratch = await mkdtemp(join(tmpdir(), 'werewolf-sample-'));
  try {
    const soundtrack = join(scratch, 'voices.pcm');
    await writeFile(soundtrack, mixSoundtrack(cues, seconds));
    const options = (text: string): string[] => text.split(/\s+/);
    const ffmpeg = spawn(
      'ffmpeg',
      [
        ...options(
          `-y -loglevel error -f rawvideo -pix_fmt rgba -s ${WIDTH}x${HEIGHT} -r ${FRAME_RATE} -i -`,
        ),
        ...options(`-f s16le -ar ${SAMPLE_RATE} -ac 1 -i`),
        soundtrack,
        ...options(`-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709
          -color_trc bt709 -c:v libx264 -preset fast -tune animation -crf 25 -g ${FRAME_RATE * 5}
          -c:a aac -b:a 40k -movflags +faststart`),
        join(FOLDER, 'game.mp4'),
      ],
      { stdio: ['pipe', 'inherit', 'inherit'] },
    );
    const [[status]] = await Promise.all([once(ffmpeg, 'close'), pipeline(frames, ffmpeg.stdin)]);
    if (status !== 0) throw new Error(`ffmpeg ended with status ${String(status)}.`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

const { values } = parseArgs({ options: { 'no-video': { type: 'boolean' } } });
const cues = recordLines();
const seconds = Math.ceil(cues.at(-1)?.end ?? 0) + SECONDS_AFTER_LAST_LINE;
const firstAccusation = cues.find(({ text }) => text.includes('lying'))?.start ?? 0;

await mkdir(FOLDER, { recursive: true });
await writeFile(join(FOLDER, 'game.json'), `${JSON.stringify([asDatasetGame(cues)], null, 2)}\n`);
await writeFile(join(FOLDER, 'poster.jpg'), await stage(cues)(firstAccusation + 0.6).encode('jpeg', 78));
if (!values['no-video']) await encodeVideo(cues, seconds);
console.log(`${cues.length} utterances, ${formatTime(seconds)}, in ${FOLDER}`);
