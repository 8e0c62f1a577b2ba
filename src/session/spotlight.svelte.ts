import type { Library } from './library.svelte';
import type { Playback } from './playback.svelte';

export interface NamedPair {
  voter: string;
  candidate: string;
}

/** Whom every view lights up: the chosen arrow's two players, the chosen player, or else whoever speaks. */
export class Spotlight {
  /** By name, so that it survives a change to the list of players. */
  #choice = $state.raw<NamedPair | string | null>(null);

  constructor(
    private readonly library: Library,
    private readonly playback: Playback,
  ) {
    $effect.pre(() => {
      void library.current;
      this.#choice = null;
    });
  }

  /** The names that the user chose; none once one of them no longer plays. */
  readonly chosen: readonly string[] = $derived.by(() => {
    const choice = this.#choice;
    const names = typeof choice === 'string' ? [choice] : choice ? [choice.voter, choice.candidate] : [];
    const plays = (name: string): unknown =>
      this.library.current?.game.players.some((player) => player.name === name);
    return names.every(plays) ? names : [];
  });

  readonly player = $derived(
    this.chosen.length > 0 && typeof this.#choice === 'string' ? this.#choice : null,
  );
  readonly pair = $derived(this.chosen.length > 0 && typeof this.#choice === 'object' ? this.#choice : null);

  readonly #speaker = $derived.by(() => this.library.current?.game.utterances[this.playback.index]?.speaker);
  readonly lit: readonly string[] = $derived(
    this.chosen.length === 0 && this.#speaker ? [this.#speaker] : this.chosen,
  );

  choose(choice: NamedPair | string | null): void {
    this.#choice = choice;
  }

  togglePlayer(name: string): void {
    this.choose(this.player === name ? null : name);
  }
}
