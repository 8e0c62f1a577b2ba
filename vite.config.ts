import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { analysedSample } from './scripts/vite/analysed-sample.ts';
import { contentSecurityPolicy } from './scripts/vite/content-security-policy.ts';
import { QUIET } from './scripts/vite/quiet.ts';
import { serviceWorker } from './scripts/vite/service-worker.ts';
import { shippedModels } from './scripts/vite/shipped-models.ts';
import { speechModel } from './scripts/vite/speech-model.ts';
import { ISOLATION_HEADERS } from './src/runtime/isolation.ts';

export default defineConfig({
  base: './',
  plugins: [
    svelte(),
    speechModel(),
    shippedModels(),
    analysedSample(),
    contentSecurityPolicy(),
    serviceWorker(),
  ],
  worker: { format: 'es', rolldownOptions: QUIET },
  build: { target: 'es2023', reportCompressedSize: false, rolldownOptions: QUIET },
  // ONNX Runtime finds its wasm file beside its own script.
  optimizeDeps: { exclude: ['onnxruntime-web'], entries: ['index.html', 'src/**/*.worker.ts'] },
  server: { headers: ISOLATION_HEADERS },
  // Not Vite's usual port: the service worker would go on answering there for other projects.
  preview: { headers: ISOLATION_HEADERS, port: 9653 },
});
