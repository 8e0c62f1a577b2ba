import type * as Ort from 'onnxruntime-web';
import webGpuFile from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import wasmFile from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Backend } from './backend';
import { download } from './download';
import { DownloadError } from './download-reply';

const MOST_THREADS = 4;

/** The wasm-only build is half the download, and spares Safari the WebGPU build's memory growth. */
const BUILDS = {
  webgpu: { importCode: () => import('onnxruntime-web/webgpu'), file: webGpuFile },
  wasm: { importCode: () => import('onnxruntime-web/wasm'), file: wasmFile },
};

export async function loadOrt(backend: Backend): Promise<typeof Ort> {
  const { importCode, file } = BUILDS[backend];
  const ort = await importCode().catch(() => {
    throw new DownloadError('ONNX Runtime could not be downloaded. Check the connection and try again.');
  });
  // Left to itself, the runtime gives up at the first break, and compiles whatever page the network sends.
  ort.env.wasm.wasmBinary ??= await (await download(new URL(file, import.meta.url))).arrayBuffer();
  ort.env.wasm.numThreads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
  ort.env.logLevel = 'warning';
  return ort;
}
