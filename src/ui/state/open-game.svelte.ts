import { History } from '../../analysis/history';
import { layOutClock } from '../../game/clock';
import type { Game } from '../../game/game';

/** A game in the page, with its video and its undo history. */
export class OpenGame {
  /** Names this game in the browser's storage. */
  readonly key: string;
  /** The transcript file it came from. */
  readonly fileName: string | null;
  #history: History<Game>;
  video = $state.raw<File | null>(null);

  constructor(game: Game, options: { key?: string; fileName?: string } = {}) {
    this.#history = $state.raw(History.of(game));
    this.key = options.key ?? crypto.getRandomValues(new Uint32Array(3)).join('-');
    this.fileName = options.fileName ?? null;
  }

  readonly game = $derived.by(() => this.#history.present);
  readonly clock = $derived.by(() => layOutClock(this.game));
  readonly canUndo = $derived.by(() => this.#history.canUndo);
  readonly canRedo = $derived.by(() => this.#history.canRedo);

  /** The one way to change a game. */
  edit(change: (game: Game) => Game): void {
    this.#history = this.#history.push(change(this.game));
  }

  undo(): void {
    this.#history = this.#history.undo();
  }

  redo(): void {
    this.#history = this.#history.redo();
  }
}
