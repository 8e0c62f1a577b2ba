// Writes the staged game to public/sample. Needs espeak-ng and ffmpeg; `--no-video` writes only the transcript and poster.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { writeAnalysis } from '../../src/formats/analysis-file';
import { formatTime } from '../../src/game/clock';
import type { Game } from '../../src/game/game';
import { film, words } from './film';
import { KOKORO_RATE } from './kokoro';
import { markOf, stage } from './scene';
import { CAST, OUTCOME, TITLE } from './screenplay';
import { mixSoundtrack, recordLines, type Cue } from './voices';

const FOLDER = fileURLToPath(new URL('../../public/sample', import.meta.url));
const FRAME_RATE = 12;
const SECONDS_AFTER_LAST_LINE = 6;

function gameOf(cues: readonly Cue[]): Game {
  return {
    title: TITLE,
    staged: true,
    seated: true,
    players: CAST.map((name) => ({ name, ...OUTCOME[name], mark: markOf(name) })),
    utterances: cues.map(({ speaker, start, text }, index) => ({
      id: String(index + 1),
      speaker,
      start,
      // With ends, its link would not fit a QR code.
      end: null,
      text,
      labels: null,
    })),
  };
}

async function encodeVideo(cues: readonly Cue[], seconds: number): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'werewolf-sample-'));
  try {
    const soundtrack = join(scratch, 'voices.pcm');
    await writeFile(soundtrack, mixSoundtrack(cues, seconds));
    await film(stage(cues), { seconds, frameRate: FRAME_RATE }, [
      ...words(`-f f32le -ar ${KOKORO_RATE} -ac 1 -i`),
      soundtrack,
      ...words(`-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709
        -color_trc bt709 -c:v libx264 -preset medium -tune animation -crf 28 -g ${FRAME_RATE * 10}
        -c:a aac -b:a 48k -movflags +faststart`),
      join(FOLDER, 'alibi.mp4'),
    ]);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

const { values } = parseArgs({ options: { 'no-video': { type: 'boolean' } } });
const cues = await recordLines();
const seconds = Math.ceil(cues.at(-1)?.end ?? 0) + SECONDS_AFTER_LAST_LINE;
const firstAccusation = cues.find(({ text }) => text.includes('lying'))?.start ?? 0;

const saved = writeAnalysis({ format: 'werewolf-lens', version: 1, games: [gameOf(cues)] });
await writeFile(join(FOLDER, 'alibi.json'), saved);
await writeFile(join(FOLDER, 'poster.jpg'), await stage(cues)(firstAccusation + 0.6).encode('jpeg', 78));
if (!values['no-video']) await encodeVideo(cues, seconds);
console.log(`${cues.length} utterances, ${formatTime(seconds)}, in ${FOLDER}`);
process.exit();
