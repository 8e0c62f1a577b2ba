import { tsvParse } from 'd3';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { speakersOf, type Utterance } from '../../../src/game/game';
import { toPcm, wavOf } from '../../../src/media/wav';
import { seededRandom } from '../../../src/metrics/random';
import { SAMPLE_RATE } from '../../../src/speech/passage';
import { openVoices } from './kokoro';
import { noise, seatIn } from './room';

export const FOLDER = '.cache/speech';
const LINES = 26;
/** Scripts from models/training/staged/werewolf, each with the voices of its players. */
const ROUNDS = {
  '010': ['am_michael', 'af_heart', 'am_puck', 'af_bella', 'am_fenrir'],
  '020': ['am_eric', 'am_liam', 'am_adam', 'bm_fable', 'am_echo', 'am_onyx', 'am_puck', 'am_michael'],
  '030': ['af_sarah', 'bm_george', 'af_kore', 'bf_emma', 'am_liam', 'af_nova', 'am_eric', 'af_river'],
};
const NIGHT = [
  'Everyone, close your eyes.',
  'Werewolves, wake up, and look for each other.',
  'Everyone, wake up!',
];

/** A recording, and what was really said in its day. */
export interface Reference {
  name: string;
  path: string;
  dayBegins: number;
  utterances: Utterance[];
}

export async function writeWav(path: string, sound: Float32Array): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, new Uint8Array(await wavOf(new Blob([toPcm(sound)]), SAMPLE_RATE).arrayBuffer()));
}

type Speak = Awaited<ReturnType<typeof openVoices>>;

/** A short night, then the script's first lines. One in four begins before the last has ended. */
async function stage(name: string, voices: string[], speak: Speak): Promise<Reference> {
  const random = seededRandom(Number(name));
  const script = tsvParse(readFileSync(`models/training/staged/werewolf/${name}.tsv`, 'utf8')).slice(
    0,
    LINES,
  );
  const names = speakersOf(script as never);
  const seats = names.map(() => seatIn(random));
  const sound = noise(180, 0.008, random);
  let time = 1;
  for (const text of NIGHT) {
    const said = await speak(text, 'bm_lewis', 1.1);
    seatIn(seededRandom(0))(said, sound, time);
    time += said.length / SAMPLE_RATE + 1.5;
  }
  const dayBegins = time - 1;
  const utterances: Utterance[] = [];
  for (const { speaker = '', utterance: text = '' } of script) {
    const seat = names.indexOf(speaker);
    const said = await speak(text, voices[seat]!, 1.1 + random() / 5);
    const end = time + said.length / SAMPLE_RATE;
    seats[seat]!(said, sound, time);
    utterances.push({ id: String(utterances.length + 1), speaker, start: time, end, text, labels: null });
    time = random() < 0.25 ? Math.max(time + 0.3, end - 0.6) : end + 0.1 + random() / 2;
  }
  const path = join(FOLDER, `staged-${name}.wav`);
  await writeWav(path, sound.subarray(0, (time + 1.5) * SAMPLE_RATE));
  return { name: `staged-${name}`, path, dayBegins, utterances };
}

/** Synthesised at the first call, which takes minutes and needs espeak-ng. */
export async function stagedRounds(): Promise<Reference[]> {
  mkdirSync(FOLDER, { recursive: true });
  let speak: Speak | undefined;
  const rounds = [];
  for (const [name, voices] of Object.entries(ROUNDS)) {
    const kept = join(FOLDER, `staged-${name}.json`);
    if (!existsSync(kept))
      writeFileSync(kept, JSON.stringify(await stage(name, voices, (speak ??= await openVoices()))));
    rounds.push(JSON.parse(readFileSync(kept, 'utf8')));
  }
  return rounds;
}
