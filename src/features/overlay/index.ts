import type { Feature } from '../../session';

export function overlayFeature(): Feature {
  return { parts: [{ slot: 'overVideo', load: () => import('./Overlay.svelte') }] };
}
