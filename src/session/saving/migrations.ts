import type { Game } from '../../game/game';
import { FIRST_SAMPLE_RECORDING, type RecordingNote } from '../../game/recording';
import type { WorkDetails } from '../../storage/work-records';

/** The first release kept only a video's name, and knew the sample's by that. */
export function recordingNoteOf(
  { recording, videoName }: WorkDetails,
  { staged }: Game,
): RecordingNote | null {
  if (videoName === null) return null;
  if (recording?.name === videoName) return recording;
  return staged && videoName === FIRST_SAMPLE_RECORDING.name
    ? FIRST_SAMPLE_RECORDING
    : { name: videoName, id: null, origin: { kind: 'file' } };
}

/** The first release did not keep which parts of a corrected game are a person's, so all of them count as that. */
export function uneditedOf({ corrected }: WorkDetails, game: Game): Game {
  return corrected ? { title: '', players: [], utterances: [] } : game;
}
