import { afterAll, vi } from 'vitest';
import { nextTurn } from '../../../src/session/frames';

// Work that is still waiting for a frame would find the DOM gone.
afterAll(() => nextTurn());

// There are no workers here, so a worker's module runs in its client's thread.
vi.mock('../../../src/formats/reader-client', async () => {
  const { reader } = await import('../../../src/formats/reader.worker');
  const call = async (work: (remote: typeof reader) => Promise<unknown>, signal: AbortSignal) => {
    const outcome = await work(reader);
    signal.throwIfAborted();
    return outcome;
  };
  return { readerBridge: () => ({ call }) };
});
