import { isAbort } from '../game/errors';

const MODEL_FAULTS = ['ModelError', 'WorkerError', 'DownloadError'];

/** A cancel, or a fault that would spoil every game alike, unlike a video that cannot be decoded. */
export function endsWholeRun(error: unknown): boolean {
  return isAbort(error) || (error instanceof Error && MODEL_FAULTS.includes(error.name));
}
