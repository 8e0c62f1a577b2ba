import { WorkerBridge } from '../runtime/bridge';
import type { ReaderApi } from './reader.worker';

export function readerBridge(): WorkerBridge<ReaderApi> {
  return new WorkerBridge({
    stage: 'reader',
    spawn: () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
  });
}
