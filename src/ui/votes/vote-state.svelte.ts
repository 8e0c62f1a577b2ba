import type { Lens } from '../state/lens.svelte';

export class VoteState {
  /** Whether true roles and votes are shown. */
  revealed = $state(false);
  readonly #likeliest = new Map<string, string>();

  constructor(readonly lens: Lens) {}

  /** Whom a player is most likely to vote for, from what has been said so far. */
  predictedVoteOf(name: string): string | null {
    return this.#likeliest.get(name) ?? null;
  }
}
