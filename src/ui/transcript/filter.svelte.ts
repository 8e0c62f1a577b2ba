import { matchingIndices, searchPattern, type StrategyFilter } from '../../analysis/search';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';

/** Which of a game's utterances the transcript lists. */
export class Filter {
  query = $state('');
  speaker = $state<string | null>();
  strategy = $state.raw<StrategyFilter>();
  /** The utterance being corrected stays listed while it is selected, even if it no longer matches. */
  pinnedId = $state<string>();
  readonly #lens: Lens;
  readonly #open: OpenGame;

  constructor(lens: Lens, open: OpenGame) {
    this.#lens = lens;
    this.#open = open;
  }

  readonly pattern = $derived(searchPattern(this.query));
  readonly active = $derived([this.pattern, this.speaker, this.strategy].some((set) => set !== undefined));

  readonly matches = $derived.by(() => {
    const { pattern, speaker, strategy } = this;
    const predictions = strategy ? this.#lens.results.predictions : [];
    return matchingIndices(this.#open.game.utterances, predictions, { pattern, speaker, strategy });
  });

  readonly listed = $derived.by(() => {
    if (!this.active) return this.matches;
    const { index } = this.#lens.playback;
    const pinned = index >= 0 && this.#open.game.utterances[index]?.id === this.pinnedId;
    if (!pinned || this.matches.includes(index)) return this.matches;
    return [...this.matches, index].sort((one, other) => one - other);
  });

  /** Selects the next match, or with -1 the one before. */
  step(by: 1 | -1, { wrap = false } = {}): void {
    const { playback } = this.#lens;
    const next =
      by > 0
        ? this.matches.find((index) => index > playback.index)
        : this.matches.findLast((index) => index < playback.index);
    const chosen = next ?? (wrap ? this.matches.at(by > 0 ? 0 : -1) : undefined);
    if (chosen !== undefined) playback.select(chosen);
  }

  clear(): void {
    this.query = '';
    this.speaker = this.strategy = undefined;
  }
}
