import { boardOf } from '../../analysis/claims/board';
import { saidIn, type Said } from '../../analysis/said-moves';
import { whoToWhom } from '../../analysis/who-to-whom';
import { colourOfName } from '../../charts/palette';
import { formatTime } from '../../game/clock';
import type { Needs, OpenGame } from '../../session';

export type MoveNeeds = Needs<'library' | 'playback' | 'results'>;

/** The shown game's moves, up to the playhead. */
export class MoveState {
  #shownWhole = $state.raw<OpenGame | null>(null);

  constructor(private readonly needs: MoveNeeds) {}

  readonly open = $derived.by(() => this.needs.library.current);
  readonly #players = $derived(this.open?.game.players);
  readonly names = $derived(this.#players?.map(({ name }) => name) ?? []);
  readonly lines = $derived(this.open?.game.utterances ?? []);

  /** The user has asked for all of this game, wherever the playhead is. */
  get whole(): boolean {
    return this.open !== null && this.#shownWhole === this.open;
  }

  set whole(whole: boolean) {
    this.#shownWhole = whole ? this.open : null;
  }

  readonly heard = $derived.by(() => (this.whole ? this.lines.length : this.needs.playback.heard));

  readonly #all = $derived.by(() =>
    this.open ? saidIn(this.open.game, this.needs.results.predictions) : [],
  );
  /** Most lines have no moves, and passing one of them then redraws nothing. */
  readonly #saidCount = $derived(this.#countBefore(this.heard));
  readonly #said = $derived(this.#all.slice(0, this.#saidCount));

  readonly board = $derived(boardOf(this.names, this.#said));
  readonly whoToWhom = $derived(whoToWhom(this.names, this.#said));

  /** Why there is nothing to show, with what to do about it; null if there may be something. */
  readonly obstacle = $derived.by(() => {
    if (this.lines.every(({ speaker }) => speaker === null)) {
      return 'This transcript does not say who speaks. Choose Assign speakers, under the transcript.';
    }
    if (this.names.length > 0) return null;
    return 'Nobody is listed as a player, and only players can be targets. Tick or add them under Players.';
  });

  /** What the figures rest on, where that is not all of the lines. */
  readonly gap = $derived.by(() => {
    const { predictions } = this.needs.results;
    const read = predictions.filter(Boolean).length;
    if (read < this.lines.length) return `The model has read ${read} of ${this.lines.length} utterances.`;
    if (predictions.some((prediction) => prediction?.moves)) return null;
    return 'No move model is running. Press M on an utterance to give them.';
  });

  readonly colourOf = (name: string): string => colourOfName(this.#players ?? [], name);

  saidBefore(line: number): Said[] {
    return this.#all.slice(0, this.#countBefore(line));
  }

  /** As the transcript shows it. */
  timeOf(line: number): string {
    const start = this.lines[line]?.start ?? null;
    return start === null ? `#${line + 1}` : formatTime(start);
  }

  #countBefore(end: number): number {
    return this.#all.findLastIndex(({ line }) => line < end) + 1;
  }
}
