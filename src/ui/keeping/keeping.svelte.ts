import type { Lens } from '../state/lens.svelte';

export class Keeping {
  constructor(readonly lens: Lens) {}
}
