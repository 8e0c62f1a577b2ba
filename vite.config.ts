import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from './scripts/vite/content-security-policy';
import { serviceWorker } from './scripts/vite/service-worker';
import { shippedModels } from './scripts/vite/shipped-models';
import { ISOLATION_HEADERS } from './src/runtime/isolation';

export default defineConfig({
  base: './',
  plugins: [svelte(), shippedModels(), contentSecurityPolicy(), serviceWorker()],
  worker: { format: 'es' },
  build: { target: 'es2023', reportCompressedSize: false },
  // ONNX Runtime finds its wasm file beside its own script.
  optimizeDeps: { exclude: ['onnxruntime-web'], entries: ['index.html', 'src/workers/*.worker.ts'] },
  server: { headers: ISOLATION_HEADERS },
  // Not Vite's usual port: the service worker would go on answering there for other projects.
  preview: { headers: ISOLATION_HEADERS, port: 9653 },
});
