import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { RecordingNote } from '../../game/recording';
import type { Keeper, Library, OpenGame, StoredItem } from '../../session';
import type { Passage, Sentence } from '../../speech/passage';
import { forgetHeard, heardBytes, keepPassage, loadHeard, type Heard } from '../../speech/passage-store';
import { forgetTakes, takeBytes } from '../../storage/microphone-takes';

/** A microphone's take is heard before it is a file with an id. */
export function keyOf(note: RecordingNote | null | undefined): string | null {
  return note?.origin.kind === 'microphone' ? note.origin.take : (note?.id ?? null);
}

/** What has been heard of each recording. It is stored, so that nothing is listened to twice. */
export class HeardRecordings {
  readonly #heard = new SvelteMap<string, Heard>();

  constructor(private readonly needs: { library: Library; keeper: Keeper }) {
    const shown = $derived(keyOf(needs.library.current?.attached));
    $effect(() => void (shown && untrack(() => this.load(shown))));
    $effect(() => void (needs.keeper.deletions > 0 && this.#forgetUnused()));
  }

  /** Reactive. It is known after a reload even while the file is not at hand. */
  passagesOf(open: OpenGame): readonly Passage[] {
    return this.#heard.get(keyOf(open.attached) ?? '')?.passages ?? [];
  }

  sentencesOf(open: OpenGame): Sentence[] {
    return this.passagesOf(open).flatMap(({ sentences }) => sentences);
  }

  async load(key: string): Promise<Heard | undefined> {
    if (this.#heard.has(key)) return this.#heard.get(key);
    const stored = await loadHeard(key);
    if (stored && !this.#heard.has(key)) this.#heard.set(key, stored);
    return this.#heard.get(key);
  }

  async add(key: string, before: Heard, passage: Passage): Promise<Heard> {
    const heard = { ...before, passages: [...before.passages, passage] };
    this.#heard.set(key, heard);
    await keepPassage(key, heard, passage);
    return heard;
  }

  async storedItems(): Promise<StoredItem[]> {
    const forget = (): Promise<void> => (this.#heard.clear(), forgetHeard());
    return [
      { name: 'Words and voices heard in recordings', bytes: await heardBytes(), delete: forget },
      {
        name: 'Sound from the microphone',
        bytes: await takeBytes(),
        precious: true,
        delete: () => forgetTakes(),
      },
    ];
  }

  /** Deleting a game must not leave its words, or its microphone's sound, behind. */
  async #forgetUnused(): Promise<void> {
    const { summaries, unreadable } = (await this.needs.keeper.work.list().catch(() => null)) ?? {};
    if (!summaries || unreadable?.length) return;
    const notes = [
      ...summaries.map(({ recording }) => recording),
      ...this.needs.library.games.map(({ attached }) => attached),
    ];
    const used = new Set(notes.map(keyOf));
    for (const key of this.#heard.keys()) if (!used.has(key)) this.#heard.delete(key);
    await Promise.all([forgetHeard, forgetTakes].map((forget) => forget((key) => used.has(key))));
  }
}
