import type { Lens } from '../state/lens.svelte';

export class VoteState {
  constructor(readonly lens: Lens) {}
}
