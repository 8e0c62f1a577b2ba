import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { shippedModels } from './scripts/vite/shipped-models';

// Cross-origin isolation lets wasm use threads. The site also works without it.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export default defineConfig({
  base: './',
  plugins: [svelte(), shippedModels()],
  worker: { format: 'es' },
  build: { target: 'es2023', reportCompressedSize: false },
  // ONNX Runtime finds its wasm file beside its own script.
  optimizeDeps: { exclude: ['onnxruntime-web'], entries: ['index.html', 'src/workers/*.worker.ts'] },
  server: { headers },
  preview: { headers },
});
