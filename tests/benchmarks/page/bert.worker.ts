import { loadOrt } from '#ort';
import { expose } from 'comlink';
import type { Backend } from '../../../src/runtime/backend';

/** Milliseconds of one pass at each length, with the runtime and threads that the page itself uses. */
async function timePasses(graphUrl: string, backend: Backend, lengths: number[]): Promise<number[]> {
  const ort = await loadOrt(backend);
  const session = await ort.InferenceSession.create(graphUrl, { executionProviders: [backend] });
  const pass = async (length: number): Promise<number> => {
    const began = performance.now();
    await session.run({
      ids: new ort.Tensor(
        Int32Array.from({ length }, (_, place) => place),
        [1, length],
      ),
    });
    return performance.now() - began;
  };
  const times: number[] = [];
  for (const length of lengths) {
    // The recipe's six passes share a length, so all but the first are warm.
    await pass(length);
    times.push(await pass(length));
  }
  return times;
}

export type TimePasses = typeof timePasses;
expose(timePasses);
