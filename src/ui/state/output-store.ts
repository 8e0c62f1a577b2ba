import type { Game } from '../../game/game';
import type { TextOutput } from '../../strategy/text-output';
import type { OpenGame } from './open-game.svelte';

export type Outputs = readonly (TextOutput | undefined)[];

interface Entry {
  game: Game;
  /** An utterance with its context: all that its output depends on. */
  keys: string[];
  outputs: Outputs;
}

/** One model's outputs for the open games. An edit forgets only those that it can have changed. */
export class OutputStore {
  readonly #entries = new WeakMap<OpenGame, Entry>();

  constructor(private readonly contextLength: number) {}

  outputsOf(open: OpenGame): Outputs {
    return this.#entry(open).outputs;
  }

  /** Keeps outputs computed for `game`, unless it has been edited since. */
  keep(open: OpenGame, game: Game, from: number, computed: TextOutput[]): void {
    const entry = this.#entry(open);
    if (entry.game === game) entry.outputs = entry.outputs.toSpliced(from, computed.length, ...computed);
  }

  #entry(open: OpenGame): Entry {
    const { game } = open;
    const old = this.#entries.get(open);
    if (old?.game === game) return old;
    const known = new Map(old?.keys.map((key, index) => [key, old.outputs[index]]));
    const lines = game.utterances.map(({ speaker, text }) => JSON.stringify([speaker, text]));
    const keys = lines.map((_, index) =>
      lines.slice(Math.max(0, index - this.contextLength), index + 1).join(),
    );
    const entry = { game, keys, outputs: keys.map((key) => known.get(key)) };
    this.#entries.set(open, entry);
    return entry;
  }
}
