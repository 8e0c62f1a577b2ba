import { openAsBlob } from 'node:fs';
import { parse } from 'node:path';
import { renameSpeaker } from '../analysis/edits/players';
import { describeFit, findFit, withFit } from '../analysis/hearing/fit';
import { withPassages } from '../analysis/hearing/heard-lines';
import { suggestNames } from '../analysis/hearing/names';
import { sortByVoice, withSorting } from '../analysis/hearing/speakers';
import { LensError } from '../game/errors';
import { newPlayer, type Game, type Hearing } from '../game/game';
import { isVoiceLabel } from '../game/voices';
import { wavCommand } from '../media/errors';
import { openOtherSound } from '../media/other-sound';
import { readSlice, type SoundTrack } from '../media/sound';
import { checkLanguage, passagesIn } from '../speech/listening';
import { SAMPLE_RATE, type Passage } from '../speech/passage';
import type { SpeechModel } from '../speech/speech-model';
import { userPath } from './paths';

const SLICE_SAMPLES = 10 * SAMPLE_RATE;

export interface SoundFile {
  path: string;
  track: SoundTrack;
}

export interface Outcome {
  game: Game;
  warnings: string[];
}

/** Node has no decoders, so only uncompressed sound opens. */
export async function openSoundFile(path: string): Promise<SoundFile> {
  const track = await openOtherSound(await openAsBlob(userPath(path))).catch(() => null);
  if (track && !('problem' in track)) return { path, track };
  if (track?.problem === 'no-track') throw new LensError(`${path}: it has no sound track.`);
  const cause = track
    ? `it holds "${track.codec}" sound, and the command line decodes only WAV`
    : 'it is not a recording that can be read';
  throw new LensError(`${path}: ${cause}. Use the page, or convert it: ${wavCommand(path)}`);
}

export async function* slicesOf({ track }: SoundFile): AsyncGenerator<Float32Array> {
  const last = Math.round(track.duration * SAMPLE_RATE);
  for (let first = 0; first < last; first += SLICE_SAMPLES)
    yield await readSlice(track, first, Math.min(first + SLICE_SAMPLES, last), SAMPLE_RATE);
}

export async function hearFile(
  file: SoundFile,
  model: SpeechModel,
  names: readonly string[],
): Promise<{ passages: Passage[]; warnings: string[] }> {
  const { manifest } = model;
  const passages = [];
  for await (const passage of passagesIn({ slices: slicesOf(file), start: 0 }, manifest, (window) =>
    model.listen(window, names),
  )) {
    passages.push(passage);
    checkLanguage(passages, file.path, manifest.language, false);
  }
  return { passages, warnings: [checkLanguage(passages, file.path, manifest.language, true) ?? []].flat() };
}

/** Nobody can be asked here, so a name that the talk does not place goes to the next voice to speak, with a warning. */
function withNames(heard: Game, names: readonly string[]): Outcome {
  const suggested = suggestNames(heard);
  const spare = names.filter((name) => ![...suggested.values()].includes(name));
  const unnamed = heard.players
    .map(({ name }) => name)
    .filter((name) => isVoiceLabel(name) && !suggested.has(name));
  const inOrder = unnamed
    .slice(0, spare.length)
    .map((voice, place) => [voice, spare[place] ?? voice] as const);
  const game = [...suggested, ...inOrder].reduce(
    (named, [voice, name]) => renameSpeaker(named, voice, name),
    heard,
  );
  const guessed = inOrder.map(([, name]) => name).join(', ');
  return {
    game: { ...game, players: [...game.players, ...spare.slice(inOrder.length).map(newPlayer)] },
    warnings: guessed
      ? [
          `The talk does not tell which voice is ${guessed}: they are named in the order in which they first speak.`,
        ]
      : [],
  };
}

export function transcribed(path: string, passages: readonly Passage[], hearing: Hearing): Outcome {
  const empty = { title: parse(path).name, players: [], utterances: [], hearing };
  const lines = withPassages({ game: empty, unedited: empty }, passages);
  if (lines.utterances.length === 0) throw new LensError(`${path}: no speech was heard in it.`);
  const game = withSorting(
    lines,
    sortByVoice(
      lines,
      passages.flatMap(({ sentences }) => sentences),
    ),
  );
  return hearing.names ? withNames(game, hearing.names) : { game, warnings: [] };
}

export function fitted(game: Game, passages: readonly Passage[], hearing: Hearing): Outcome {
  const sentences = passages.flatMap((passage) => passage.sentences);
  const fit = findFit(game, sentences);
  const timed = withFit(game, fit);
  const sorting = sortByVoice({ ...timed, hearing }, sentences);
  const told = describeFit(fit, sorting.voices.size);
  if (sorting.voices.size === 0) return { game: timed, warnings: [told] };
  const voiced = withSorting({ ...timed, hearing }, sorting);
  const named = hearing.names ? withNames(voiced, hearing.names) : { game: voiced, warnings: [] };
  return { game: named.game, warnings: [told, ...named.warnings] };
}
