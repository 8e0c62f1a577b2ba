import { WorkerBridge } from '../../runtime/bridge';
import type { hearingWork } from './hearing.worker';

/** Sorts voices and fits transcripts. It holds no model, so it answers while Whisper is busy or gone. */
export const hearingBridge = new WorkerBridge<typeof hearingWork>({
  stage: 'voice',
  spawn: () => new Worker(new URL('./hearing.worker.ts', import.meta.url), { type: 'module' }),
});
