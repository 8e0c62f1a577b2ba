import {
  bindingOf,
  mismatchOf,
  publishedEncoder,
  publishedSourceOf,
  type Binding,
} from '../../fusion/binding';
import type { Probabilities, VideoMode } from '../../fusion/head';
import { LensError, messageOf } from '../../game/errors';
import { phone, textModeOf, type Job, type Needs, type OpenGame } from '../../session';
import type { EncoderIdentity } from '../../video/features';
import type { TextStage } from '../text';
import type { VideoStage } from '../video';
import { FusedOutputs, type Videos } from './fused-outputs';
import { entryOf, hasShippedHead, serves, shippedEntries, type HeadEntry } from './head-entries';
import { PublishedStage, type PublishedNeeds } from './published-stage.svelte';

const NOTICE = 'fusion';
const LARGEST_HEAD_BYTES = 50e6;
const storage = () => import('../../storage/fusion-heads');

export type FusionNeeds = Needs<'notices' | 'recordings' | 'results'> &
  PublishedNeeds & { text: TextStage; video: VideoStage };

/** The fusion heads that the page knows, and the answers of the one in use. */
export class FusionState {
  /** The user's own, newest first, then the shipped ones. */
  entries = $state.raw<HeadEntry[]>([]);
  readonly published: PublishedStage;
  /** Shipped for one recording each, and fetched when that is analysed. */
  #forRecordings = $state.raw<HeadEntry[]>([]);
  #chosenKey = $state<string | undefined>();
  #revision = $state(0);
  #catchingUp = false;
  readonly #restored: Promise<void>;

  constructor(private readonly needs: FusionNeeds) {
    const { library, notices, recordings, results, text, video } = needs;
    this.published = new PublishedStage(needs, (open) => this.readsPublished(open));
    video.headsProfile = (open) =>
      this.readsPublished(open) ? undefined : this.#entryFor(open)?.head?.encoder.profile;
    this.#restored = this.#restore();
    // Only the models' manifests can say which heads fit.
    $effect(() => {
      for (const { model } of this.entries.length + this.#forRecordings.length > 0 ? [text, video] : [])
        if (!model.manifest) model.describe();
    });
    $effect(() => {
      const open = library.current;
      if (open?.video?.id && !video.stage.waits(open)) void this.#fetchHeadsFor(open.video.id);
    });
    // Choosing a mode with video asks for all that it needs. A phone is first told the cost.
    $effect(() => {
      const open = results.mode !== textModeOf(results.mode) && results.inView();
      if (!open || !(open.video || this.readsPublished(open))) return;
      text.readInFull(open);
      if (!phone.current && !this.readsPublished(open)) video.stage.ask(open);
    });
    $effect(() => {
      const unused = [...this.#forRecordings, ...this.entries].find(
        (one) => !one.head || serves(one, library.current),
      );
      const reason = unused && !this.active && recordings.shownVideo && this.objectionTo(unused);
      if (!reason) return;
      const warning = `The fusion head “${unused.name}” is not used. ${reason}`;
      return notices.show('fusion-unused', 'warning', warning);
    });
  }

  readonly kept = $derived(this.entries.filter(({ shipped }) => !shipped));

  /** The chosen head if it fits the present models, and after it the others that do. */
  readonly #usable = $derived.by(() => {
    const fits = (entry: HeadEntry): boolean =>
      !!entry.head && !!this.#presentFor(entry.head.encoder) && !this.objectionTo(entry);
    const chosenFirst = this.entries.toSorted(
      (one, other) => Number(other.key === this.#chosenKey) - Number(one.key === this.#chosenKey),
    );
    return { forRecordings: this.#forRecordings.filter(fits), listed: chosenFirst.filter(fits) };
  });

  /** The head for the game in view, or for a view of many games. */
  readonly active = $derived.by(() => this.#entryFor(this.needs.results.inView()));
  /** The one that is ticked in the list, whether or not it is made for the game in view. */
  readonly chosen = $derived(this.#usable.listed[0] ?? null);
  readonly hasHead = $derived(this.active !== null);
  /** The site has a head for the shown video, and has yet to fetch it or to see whether it fits. */
  readonly isHeadToCome = $derived.by(() => {
    const video = this.needs.results.inView()?.video;
    return !!video && hasShippedHead(video) && !(this.#hasHeadFor(video.id) && this.#presentFor());
  });
  readonly #outputs = $derived(this.active?.head ? new FusedOutputs(this.active.head) : null);

  objectionTo({ head, fault }: HeadEntry): string | null {
    const present = head && this.#presentFor(head.encoder);
    return head && present ? mismatchOf(head, present) : fault;
  }

  /** What the active head reads of a game: nothing, if the game is not one of its own. Reactive. */
  featuresOf(open: OpenGame): Videos {
    if (!this.active || this.#entryFor(open) !== this.active) return [];
    if (!this.readsPublished(open)) return this.needs.video.featuresOf(open);
    return this.published.stage.resultOf(open)?.rows ?? [];
  }

  /** Whether all that the head will get of a game is there. Reactive. */
  hasLooked(open: OpenGame): boolean {
    if (this.readsPublished(open)) return this.published.stage.resultOf(open) !== undefined;
    return !this.featuresOf(open).includes(undefined);
  }

  readsPublished(open: OpenGame): boolean {
    const head = this.#entryFor(open)?.head;
    return !!head && !!publishedSourceOf(head);
  }

  /** One for each utterance; undefined where it has no video, and text stands in. Reactive. */
  fuse(open: OpenGame, mode: VideoMode): (Probabilities | undefined)[] {
    void this.#revision;
    if (!this.#outputs) return [];
    const [outputs, videos] = [this.needs.text.computedOf(open), this.featuresOf(open)];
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
  async complete(open: OpenGame, job: Job): Promise<void> {
    const { recordings, text, video } = this.needs;
    if (open.video && this.isHeadToCome) {
      await this.#fetchHeadsFor((await recordings.whole(open.video, job)).id);
      await this.presentBinding();
    }
    if (open.video || this.readsPublished(open)) text.readInFull(open);
    await text.complete(open, job);
    await (this.readsPublished(open) ? this.published : video).stage.complete(open, job);
    await this.#outputs?.all(text.computedOf(open), this.featuresOf(open));
    this.#revision++;
  }

  /** What a head for this encoder, or a new one, is bound to. Reads the models' manifests if they are not read yet. */
  async presentBinding(encoder?: EncoderIdentity): Promise<Binding> {
    const { text, video } = this.needs;
    await Promise.all([text.model.client(), video.model.client()]);
    return this.#presentFor(encoder) ?? this.presentBinding(encoder);
  }

  async importFile(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_HEAD_BYTES) throw new LensError(`${file.name} is far too large to be one.`);
      const { readHead } = await import('../../fusion/head-file');
      const text = await file.text();
      const head = readHead(text, file.name);
      const mismatch = mismatchOf(head, await this.presentBinding(head.encoder));
      if (mismatch) throw new LensError(`${file.name} does not fit. ${mismatch}`);
      const news = `+V and +C+V now use the fusion head “${head.name}”.`;
      this.needs.notices.show(NOTICE, 'info', news);
      await this.add(head, text);
    } catch (cause) {
      throw new LensError(`That fusion head is refused. ${messageOf(cause)}`, { cause });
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
      this.needs.notices.show(NOTICE, 'warning', warning);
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
      this.needs.notices.show(NOTICE, 'error', text);
    }
    this.entries = this.entries.filter((entry) => entry.key !== key);
  }

  #hasHeadFor(recording: string | null): boolean {
    return this.#forRecordings.some(({ head }) => head?.onlyFor === recording);
  }

  async #fetchHeadsFor(recording: string): Promise<void> {
    if (this.#hasHeadFor(recording)) return;
    const found = await shippedEntries(recording);
    const whole = found.filter(({ head }) => head);
    if (whole.length > 0 && !this.#hasHeadFor(recording))
      this.#forRecordings = [...this.#forRecordings, ...whole];
    for (const { name, fault } of found)
      if (fault)
        this.needs.notices.show(NOTICE, 'warning', `The fusion head “${name}” is not used. ${fault}`);
  }

  #entryFor(open: OpenGame | null): HeadEntry | null {
    const { forRecordings, listed } = this.#usable;
    return [...forRecordings, ...listed].find((entry) => serves(entry, open)) ?? null;
  }

  /** Null until both models' manifests are read. */
  #presentFor(encoder?: EncoderIdentity): Binding | null {
    const { text, video } = this.needs;
    const source = encoder && publishedSourceOf({ encoder });
    const identity = source ? publishedEncoder(source) : video.identityFor(encoder?.profile);
    return text.model.manifest && identity && bindingOf(text.model.manifest, identity);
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
      if (error instanceof LensError) this.needs.notices.show(NOTICE, 'warning', error.message);
    }
    const fromSite = await shipped;
    this.entries = [...this.entries, ...fromSite];
  }
}
