import { open, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { groups } from 'd3';
import { tidyName } from '../analysis/edits/players';
import { isRecording, SIGNATURE_BYTES } from '../formats/file-kind';
import { quote, type Reading } from '../formats/reading';
import { readTranscript } from '../formats/transcripts/read-transcript';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { LONGEST_NAME } from '../game/limits';
import { MOST_VOICES } from '../speech/passage';
import { fitted, hearFile, openSoundFile, transcribed, type SoundFile } from './hearing';
import { loadSpeechModel } from './model-folder';
import { userPath } from './paths';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder; name the files in it',
  EACCES: 'you may not read this file',
};

export { SPLIT_FLAGS, splitInput, type SplitFlags } from './splitting';

export const SOUND_FLAGS = {
  recording: { type: 'string' },
  speakers: { type: 'string' },
  names: { type: 'string' },
  'speech-model': { type: 'string' },
} as const;
type SoundFlags = Partial<Record<keyof typeof SOUND_FLAGS, string>>;

/** One file of the command. A recording has no games until it has been listened to. */
export interface Input {
  path: string;
  games: Game[];
  warnings: string[];
  sound?: SoundFile;
}

async function isRecordingAt(path: string): Promise<boolean> {
  try {
    // A pipe can be read only once, and is taken for a transcript.
    const kind = await stat(userPath(path));
    if (!kind.isFile() && !kind.isDirectory()) return false;
    const file = await open(userPath(path));
    const { buffer, bytesRead } = await file
      .read(new Uint8Array(SIGNATURE_BYTES))
      .finally(() => file.close());
    return isRecording(buffer.subarray(0, bytesRead));
  } catch (cause) {
    const fault = FILE_FAULTS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
    throw new LensError(`${path}: ${fault}.`, { cause });
  }
}

function remarksOn({ doubts, warnings, leftOut, removed }: Reading): string[] {
  // A sound tag may come a thousand times.
  const removals = groups(removed, ({ text, reason }) => `${quote(text)} removed (${reason})`).map(
    ([what, all]) =>
      `${all.length > 1 ? 'lines' : 'line'} ${all.map(({ line }) => line).join(', ')}: ${what}`,
  );
  return [
    ...doubts.map((doubt) => `This reading looks wrong. ${doubt}`),
    ...warnings,
    ...leftOut.map(({ line, text, reason }) => `line ${line} left out (${reason}): ${text}`),
    ...removals,
  ];
}

/** One transcript or recording. A bad one is refused with a LensError that names it. */
export async function openInput(path: string): Promise<Input> {
  if (await isRecordingAt(path)) return { path, games: [], warnings: [], sound: await openSoundFile(path) };
  const reading = await readTranscript(basename(path), await readFile(userPath(path)));
  return { path, games: reading.games, warnings: remarksOn(reading) };
}

export async function openInputs(paths: readonly string[], { recording }: SoundFlags): Promise<Input[]> {
  const inputs = [];
  for (const path of paths) inputs.push(await openInput(path));
  if (recording === undefined) return inputs;
  const [input] = inputs;
  if (!input || input.sound || inputs.length > 1)
    throw new LensError('--recording goes with one transcript.');
  if (!(await isRecordingAt(recording))) throw new LensError(`${recording}: it is not a recording.`);
  return [{ ...input, sound: await openSoundFile(recording) }];
}

function wishesOf(flags: SoundFlags): { speakers?: number; names?: string[] } {
  const speakers = flags.speakers === undefined ? undefined : Number(flags.speakers);
  if (speakers !== undefined && !(Number.isInteger(speakers) && speakers >= 1 && speakers <= MOST_VOICES))
    throw new LensError(`--speakers takes a whole number from 1 to ${MOST_VOICES}, not "${flags.speakers}".`);
  const names =
    flags.names === undefined
      ? undefined
      : [...new Set(flags.names.split(',').map(tidyName).filter(Boolean))];
  if (
    names &&
    (names.length === 0 || names.length > MOST_VOICES || names.some(({ length }) => length > LONGEST_NAME))
  )
    throw new LensError(`--names takes 1 to ${MOST_VOICES} names, with commas between them.`);
  return { speakers, names };
}

/** Transcribes each recording, and fits a transcript to the one that goes with it. */
export async function listenToInputs(inputs: Input[], flags: SoundFlags): Promise<Input[]> {
  const wishes = wishesOf(flags);
  if (!inputs.some(({ sound }) => sound)) {
    const stray = Object.keys(SOUND_FLAGS).find((flag) => flag in flags);
    if (stray) throw new LensError(`--${stray} needs a recording: name one, or add --recording.`);
    return inputs;
  }
  const model = await loadSpeechModel(flags['speech-model']);
  const hearing = { model: model.manifest.id, ...wishes };
  const listenTo = async (input: Input, sound: SoundFile): Promise<Input> => {
    const names = wishes.names ?? input.games.flatMap(({ players }) => players.map(({ name }) => name));
    const { passages, warnings } = await hearFile(sound, model, names);
    const outcomes =
      input.games.length > 0
        ? input.games.map((game) => fitted(game, passages, hearing))
        : [transcribed(sound.path, passages, hearing)];
    const told = [...input.warnings, ...warnings, ...outcomes.flatMap((outcome) => outcome.warnings)];
    return { ...input, games: outcomes.map(({ game }) => game), warnings: told };
  };
  const heard = [];
  for (const input of inputs) heard.push(input.sound ? await listenTo(input, input.sound) : input);
  await model.dispose();
  return heard;
}
