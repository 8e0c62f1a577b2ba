import { castOf } from '../../game/carried-results';
import type { Game } from '../../game/game';
import type { OpenGame } from '../../session';
import type { TextOutput } from '../../strategy/text-output';

export type Outputs = readonly (TextOutput | undefined)[];

interface Entry {
  game: Game;
  /** Each utterance's speaker and text. */
  lines: string[];
  outputs: Outputs;
}

/** One model's outputs for the open games. An edit forgets only those that it can have changed. */
export class OutputStore {
  readonly #entries = new WeakMap<OpenGame, Entry>();

  constructor(readonly contextLength: number) {}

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
    const lines = game.utterances.map(({ speaker, text }) => JSON.stringify([speaker, text]));
    const entry = {
      game,
      lines,
      outputs: this.#stillTrue(old && castOf(old.game) === castOf(game) ? old : undefined, lines),
    };
    this.#entries.set(open, entry);
    return entry;
  }

  /** The outputs before the first line that changed, and those too far after the last to have heard it. */
  #stillTrue(old: Entry | undefined, lines: string[]): Outputs {
    const { lines: before = [], outputs = [] } = old ?? {};
    const shift = before.length - lines.length;
    const firstChange = lines.findIndex((line, index) => line !== before[index]);
    const lastChange = lines.findLastIndex((line, index) => line !== before[index + shift]);
    return lines.map((_, index) => {
      if (firstChange < 0 || index < firstChange) return outputs[index];
      return index > lastChange + this.contextLength ? outputs[index + shift] : undefined;
    });
  }
}
