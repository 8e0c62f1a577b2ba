import type { Game } from '../game/game';
import { mergeGames } from './merge';

const MOST_UNDO_STEPS = 500;

export type Author = 'person' | 'machine';

/** A game, and the same game without a person's corrections. Where the two differ is the person's work. */
export interface Version {
  game: Game;
  unedited: Game;
}

/** A game's changes. A person's can be undone; a machine's stay, and never overwrite a person's. */
export class History {
  private constructor(
    private readonly past: readonly Version[],
    readonly present: Version,
    private readonly future: readonly Version[],
  ) {}

  static of(game: Game, unedited = game): History {
    return new History([], { game, unedited }, []);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  push(changed: Game, author: Author = 'person'): History {
    const { game, unedited } = this.present;
    if (changed === game) return this;
    if (author === 'person') {
      return new History(
        [...this.past, this.present].slice(-MOST_UNDO_STEPS),
        { game: changed, unedited },
        [],
      );
    }
    const merged = mergeGames(unedited, game, changed);
    return new History(
      this.past,
      { game: merged, unedited: mergeGames(game, unedited, merged) },
      this.future,
    );
  }

  undo(): History {
    const previous = this.past.at(-1);
    if (!previous) return this;
    return new History(this.past.slice(0, -1), this.#caughtUp(previous), [this.present, ...this.future]);
  }

  redo(): History {
    const [next, ...later] = this.future;
    return next ? new History([...this.past, this.present], this.#caughtUp(next), later) : this;
  }

  /** Another version's corrections, with all that machines have written since. */
  #caughtUp(other: Version): Version {
    const { unedited } = this.present;
    return { game: mergeGames(other.unedited, other.game, unedited), unedited };
  }
}
