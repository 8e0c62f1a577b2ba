export const BACKEND_CHOICES = ['auto', 'webgpu', 'wasm'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];
export type Backend = Exclude<BackendChoice, 'auto'>;

export interface BackendStatus {
  backend: Backend;
  /** Why the work is in wasm although WebGPU was wanted. */
  fallbackReason: string | null;
}

export async function chooseBackend(choice: BackendChoice): Promise<BackendStatus> {
  if (choice === 'wasm') return { backend: 'wasm', fallbackReason: null };
  const gpu = typeof navigator !== 'undefined' && 'gpu' in navigator ? navigator.gpu : undefined;
  const adapter = await gpu?.requestAdapter().catch(() => null);
  // A software adapter is about a hundred times slower than wasm, and one without `info` may be one.
  const info: GPUAdapterInfo | undefined = adapter?.info;
  if (choice === 'webgpu' ? adapter : info && !info.isFallbackAdapter) {
    return { backend: 'webgpu', fallbackReason: null };
  }
  return {
    backend: 'wasm',
    fallbackReason: choice === 'webgpu' ? 'this browser offers no WebGPU adapter' : null,
  };
}
