import { matchingIndices, searchPattern, type MoveFilter, type StrategyFilter } from '../../analysis/search';
import type { Needs, OpenGame } from '../../session';

/** Which of a game's utterances the transcript lists. */
export class Filter {
  query = $state('');
  speaker = $state<string | null>();
  strategy = $state.raw<StrategyFilter>();
  move = $state<MoveFilter>();
  target = $state<string>();
  /** The utterance being corrected stays listed while it is selected, even if it no longer matches. */
  pinnedId = $state<string>();

  constructor(
    private readonly needs: Needs<'playback' | 'results'>,
    private readonly open: OpenGame,
  ) {}

  readonly pattern = $derived(searchPattern(this.query));
  readonly active = $derived(
    [this.pattern, this.speaker, this.strategy, this.move].some((set) => set !== undefined),
  );

  readonly takesTarget = $derived(this.move !== undefined && this.move !== 'claim');

  readonly matches = $derived.by(() => {
    const { pattern, speaker, strategy, move } = this;
    const target = this.takesTarget ? this.target : undefined;
    const predictions = (pattern ?? strategy ?? move) ? this.needs.results.predictions : [];
    return matchingIndices(this.open.game.utterances, predictions, {
      pattern,
      speaker,
      strategy,
      move,
      target,
    });
  });

  readonly listed = $derived.by(() => {
    if (!this.active) return this.matches;
    const { index } = this.needs.playback;
    const pinned = index >= 0 && this.open.game.utterances[index]?.id === this.pinnedId;
    if (!pinned || this.matches.includes(index)) return this.matches;
    return [...this.matches, index].sort((one, other) => one - other);
  });

  /** Selects the next match, or with -1 the one before. */
  step(by: 1 | -1, { wrap = false } = {}): void {
    const { playback } = this.needs;
    const next =
      by > 0
        ? this.matches.find((index) => index > playback.index)
        : this.matches.findLast((index) => index < playback.index);
    const chosen = next ?? (wrap ? this.matches.at(by > 0 ? 0 : -1) : undefined);
    if (chosen !== undefined) playback.select(chosen);
  }

  clear(): void {
    this.query = '';
    this.speaker = this.strategy = this.move = this.target = undefined;
  }
}
