import { availableParallelism } from 'node:os';
import type * as Ort from 'onnxruntime-web';
import type { loadOrt as loadInBrowser } from './ort-browser';

const MOST_THREADS = 4;

export const loadOrt: typeof loadInBrowser = async (): Promise<typeof Ort> => {
  const ort = await import('onnxruntime-web');
  ort.env.wasm.numThreads = Math.min(availableParallelism(), MOST_THREADS);
  ort.env.logLevel = 'error';
  return ort;
};
