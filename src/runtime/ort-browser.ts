import type * as Ort from 'onnxruntime-web';
import type { Backend } from './backend';

const MOST_THREADS = 4;

/** The wasm-only build is half the download, and spares Safari the WebGPU build's memory growth. */
export async function loadOrt(backend: Backend): Promise<typeof Ort> {
  const ort =
    backend === 'webgpu' ? await import('onnxruntime-web/webgpu') : await import('onnxruntime-web/wasm');
  ort.env.wasm.numThreads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
  ort.env.logLevel = 'warning';
  return ort;
}
