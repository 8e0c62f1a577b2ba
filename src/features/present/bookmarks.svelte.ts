import type { Keeper, Needs } from '../../session';
import { StoredList } from './stored-list.svelte';

export type BookmarkNeeds = Needs<'library'> & { keeper: Keeper };

/** The lines of the shown game that the speaker wants in the talk. They are no part of the game, and no correction. */
export class Bookmarks {
  constructor(private readonly needs: BookmarkNeeds) {}

  /** By the game as it was first opened, so that opening its file again finds them too. */
  readonly #owner = $derived.by(() => {
    const { library, keeper } = this.needs;
    const details = library.current && keeper.games.get(library.current)?.details;
    return details?.fingerprint || details?.key;
  });
  readonly #ids = $derived(new StoredList(`werewolf-lens:bookmarks:1:${this.#owner}`));
  readonly #utterances = $derived.by(() => this.needs.library.current?.game.utterances ?? []);

  /** Their places in the game, in order. */
  readonly lines = $derived(this.#utterances.flatMap(({ id }, line) => (this.#ids.has(id) ? [line] : [])));

  toggle(line: number): void {
    const utterance = this.#utterances[line];
    if (utterance) this.#ids.toggle(utterance.id);
  }
}
