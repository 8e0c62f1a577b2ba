import { untrack } from 'svelte';
import { LensError, messageOf } from '../../game/errors';
import type { PerStrategy } from '../../game/strategy';
import { bindingOf, mismatchOf, type Binding } from '../../strategy/fusion/binding';
import type { Probabilities, VideoMode } from '../../strategy/fusion/head';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import type { Outputs } from '../state/output-store';
import { FusedOutputs } from './fused-outputs';
import { entryOf, looksLikeHead, shippedEntries, type HeadEntry } from './head-entries';

const NOTICE = 'fusion';
const LARGEST_HEAD_BYTES = 50e6;
const storage = () => import('../../storage/fusion-heads');

/** The fusion heads that the page knows, and the answers of the one in use. */
export class FusionState {
  /** The user's own, newest first, then the shipped ones. */
  entries = $state.raw<HeadEntry[]>([]);
  #chosenKey = $state<string | undefined>();
  #revision = $state(0);
  #catchingUp = false;
  readonly #restored: Promise<void>;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.#restored = this.#restore();
    lens.intake.addHandler(async (files) => {
      const others: File[] = [];
      for (const file of files) {
        if (await looksLikeHead(file).catch(() => false)) await this.importFile(file);
        else others.push(file);
      }
      return others;
    });
    $effect(() => {
      // A failure here is the video stage's to report, once there is a video.
      if (this.entries.length > 0 && !lens.video.identity)
        untrack(() => void lens.video.load().catch(() => null));
    });
    $effect(() => {
      const [unused] = this.entries;
      const reason = unused && !this.active && lens.library.video && this.objectionTo(unused);
      if (!reason) return;
      const text = `The fusion head “${unused.name}” is not used. ${reason}`;
      lens.notices.show({ key: 'fusion-unused', level: 'warning', text });
      return () => lens.notices.dismiss('fusion-unused');
    });
  }

  readonly kept = $derived(this.entries.filter(({ shipped }) => !shipped));

  /** Null until both models' manifests are read. */
  readonly #present = $derived.by(() => {
    const [{ manifest }, { identity }] = [this.#lens.text, this.#lens.video];
    return manifest && identity && bindingOf(manifest, identity);
  });

  /** The chosen head if it fits the present models, or else the first that does. */
  readonly active = $derived.by(() => {
    const usable = this.#present ? this.entries.filter((entry) => !this.objectionTo(entry)) : [];
    return usable.find(({ key }) => key === this.#chosenKey) ?? usable[0] ?? null;
  });

  readonly hasHead = $derived(this.active !== null);
  readonly #outputs = $derived(this.active?.head ? new FusedOutputs(this.active.head) : null);

  objectionTo({ head, fault }: HeadEntry): string | null {
    return head && this.#present ? mismatchOf(head, this.#present) : fault;
  }

  thresholds(mode: VideoMode): PerStrategy<number> | null {
    return this.active?.head?.thresholds[mode] ?? null;
  }

  /** One for each utterance; undefined where it has no video, and text stands in. Reactive. */
  fuse(open: OpenGame, outputs: Outputs, mode: VideoMode): (Probabilities | undefined)[] {
    void this.#revision;
    if (!this.#outputs) return [];
    const videos = this.#lens.video.featuresOf(open);
    const { fused, finished } = this.#outputs.some(outputs, videos);
    if (!finished && !this.#catchingUp) {
      this.#catchingUp = true;
      void this.#outputs.all(outputs, videos).finally(() => {
        this.#catchingUp = false;
        this.#revision++;
      });
    }
    return fused.map((answer) => answer?.[mode]);
  }

  /** After this, `fuse` answers for every utterance of the game that has video. */
  async complete(open: OpenGame): Promise<void> {
    if (!this.hasHead || !open.video) return;
    const outputs = await this.#lens.text.complete(open);
    await this.#lens.video.complete(open);
    await this.#outputs?.all(outputs, this.#lens.video.featuresOf(open));
    this.#revision++;
  }

  /** Loads the text model, if it is not loaded yet. */
  async presentBinding(): Promise<Binding> {
    return bindingOf(await this.#lens.text.load(), await this.#lens.video.load());
  }

  async importFile(file: File): Promise<void> {
    const { notices } = this.#lens;
    try {
      if (file.size > LARGEST_HEAD_BYTES) throw new LensError(`${file.name} is far too large to be one.`);
      const { readHead } = await import('../../strategy/fusion/head-file');
      const text = await file.text();
      const head = readHead(text, file.name);
      const mismatch = mismatchOf(head, await this.presentBinding());
      if (mismatch) throw new LensError(`${file.name} does not fit. ${mismatch}`);
      notices.show({
        key: NOTICE,
        level: 'info',
        text: `+V and +C+V now use the fusion head “${head.name}”.`,
      });
      await this.add(head, text);
    } catch (error) {
      notices.show({ key: NOTICE, level: 'error', text: `That fusion head is refused. ${messageOf(error)}` });
    }
  }

  /** Keeps a head in the browser, and uses it. */
  async add({ id, name }: { id: string; name: string }, text: string): Promise<void> {
    await this.#restored;
    const entry = await entryOf(id, name, text);
    this.entries = [entry, ...this.entries.filter(({ key }) => key !== id)];
    await this.choose(id);
    try {
      await (await storage()).keepFusionHead({ key: id, name, text, bytes: entry.bytes, keptAt: Date.now() });
    } catch (error) {
      const warning = `The head “${name}” could not be kept in this browser (${messageOf(error)}). It works until the page closes: export it under Fusion.`;
      this.#lens.notices.show({ key: NOTICE, level: 'warning', text: warning });
    }
  }

  async choose(key: string): Promise<void> {
    this.#chosenKey = key;
    // Without storage the choice lasts for this visit.
    await (await storage()).chooseFusionHead(key).catch(() => undefined);
  }

  async remove(key: string): Promise<void> {
    try {
      await (await storage()).deleteFusionHead(key);
    } catch (error) {
      const text = `The head could not be deleted from this browser’s storage: ${messageOf(error)}`;
      this.#lens.notices.show({ key: NOTICE, level: 'error', text });
    }
    this.entries = this.entries.filter((entry) => entry.key !== key);
  }

  async removeAll(): Promise<void> {
    await this.#restored;
    for (const { key } of this.kept) await this.remove(key);
  }

  async #restore(): Promise<void> {
    const shipped = shippedEntries();
    try {
      const { listFusionHeads, chosenFusionHead } = await storage();
      const heads = await listFusionHeads();
      this.#chosenKey = await chosenFusionHead();
      for (const { key, name, text } of heads)
        this.entries = [...this.entries, await entryOf(key, name, text)];
    } catch (error) {
      // A browser without storage has kept nothing, and needs no message.
      if (error instanceof LensError)
        this.#lens.notices.show({ key: NOTICE, level: 'warning', text: error.message });
    }
    const fromSite = await shipped;
    this.entries = [...this.entries, ...fromSite];
  }
}
