import { SvelteSet } from 'svelte/reactivity';
import { wordingOf, type ResultsModel } from '../../game/carried-results';
import type { Player } from '../../game/game';
import {
  ModelSlot,
  pageIsDrawn,
  phone,
  SHIPPED_MODELS,
  Stage,
  type Job,
  type Needs,
  type OpenGame,
} from '../../session';
import { resultsModelOf, type TextFacts } from '../../strategy/results-model';
import type { TextClient } from '../../strategy/text-client';
import type { Line, TextAnswer, TextOutput } from '../../strategy/text-output';
import { CarriedAnswers, isSameModel } from './carried-answers';
import { OutputStore, type Outputs } from './output-store';

/** Few enough that results stream in, and that a typed sentence does not wait long for its turn. */
const UTTERANCES_PER_CALL = 32;

const SHIPPED_TEXT = SHIPPED_MODELS.find(({ kind }) => kind === 'text') as TextFacts | undefined;
const SHIPPED_MOVES = SHIPPED_MODELS.find(({ kind }) => kind === 'moves');

export type TextNeeds = Needs<'library' | 'notices' | 'results' | 'scheduler' | 'settings'>;

/** A carried answer has no embedding. */
export type Answers = readonly ((TextAnswer & Partial<TextOutput>) | undefined)[];

/**
 * Where a game's answers come from. `carried`: some or all came with it, from the page's own model.
 * `other model`: all came with it. `set aside`: another model's came with it, and the page's are shown instead.
 */
export type Source = 'computed' | 'carried' | 'other model' | 'set aside';

/** The text model, and its outputs for the open games. */
export class TextStage {
  readonly model: ModelSlot<TextClient>;
  readonly stage: Stage;
  #revision = $state(0);
  /** The keys of games for which carried results will not do. */
  readonly #inFull = new SvelteSet<string>();
  readonly #recomputing = new SvelteSet<string>();

  constructor(private readonly needs: TextNeeds) {
    const importClient = async (): Promise<typeof TextClient> =>
      (await import('../../strategy/text-client')).TextClient;
    this.model = new ModelSlot(needs, { kind: 'text', noun: 'model', importClient });
    this.stage = new Stage(needs, {
      label: 'Starting the text model',
      model: this.model,
      inputsOf: (open) => [
        this.model.edition,
        wordingOf(open.game),
        this.#inFull.has(open.key),
        this.#recomputing.has(open.key),
        this.#showsOtherModel(open),
      ],
      // Editing a game that came with results is asking.
      needsAsking: (open) =>
        phone.current && !this.model.backend && !(open.carried && open.canUndo) && this.#lacksAnswers(open),
      run: (open, job) => this.#read(open, job),
    });
  }

  /** What the build knows of the shipped model stands in for a manifest that nothing has needed yet. */
  readonly #facts = $derived.by(
    () => this.model.manifest ?? (this.needs.library.games.some(({ carried }) => carried) && SHIPPED_TEXT),
  );
  readonly #ownModel = $derived(this.#facts ? resultsModelOf(this.#facts, this.moveModel) : null);

  /** How many earlier lines an output depends on. */
  readonly lookBack: number = $derived.by(() =>
    Math.max((this.model.manifest ?? SHIPPED_TEXT)?.contextLength ?? 0, SHIPPED_MOVES?.contextLength ?? 0),
  );

  readonly #store = $derived.by(() => {
    void this.model.edition;
    return new OutputStore(this.lookBack);
  });
  readonly #carried = $derived(new CarriedAnswers(this.lookBack));

  /** The model whose answers are shown; null until it is known. */
  readonly shownModel: ResultsModel | null = $derived.by(() => {
    const open = this.needs.results.inView();
    return open?.carried && this.#showsOtherModel(open) ? open.carried.results.model : this.#ownModel;
  });

  get moveModel(): { id: string } | undefined {
    return SHIPPED_MOVES && !this.model.warning ? { id: SHIPPED_MOVES.id } : undefined;
  }

  /** One for each utterance, computed or carried; undefined until there is one. Reactive. */
  outputsOf(open: OpenGame): Answers {
    const computed = this.computedOf(open);
    if (!open.carried) return computed;
    const { answers } = this.#carried.read(open.carried, open.game);
    if (this.#showsOtherModel(open)) return answers;
    return this.#carriesOwn(open) ? computed.map((output, index) => output ?? answers[index]) : computed;
  }

  /** Only those that this page has computed, which have embeddings. Reactive. */
  computedOf(open: OpenGame): Outputs {
    void this.#revision;
    return this.#store.outputsOf(open);
  }

  sourceOf(open: OpenGame): Source {
    if (!open.carried) return 'computed';
    if (!this.#carriesOwn(open)) return this.#showsOtherModel(open) ? 'other model' : 'set aside';
    const isAnyCarried = this.outputsOf(open).some((output) => output && !output.embedding);
    return isAnyCarried && !this.#recomputing.has(open.key) ? 'carried' : 'computed';
  }

  /** Has the model read every line, also those that have carried answers: for whatever needs embeddings. */
  readInFull({ key, carried }: OpenGame): void {
    if (carried) this.#inFull.add(key);
  }

  /** The carried results are given up only once the page's own are there. */
  recompute(open: OpenGame): void {
    this.#recomputing.add(open.key);
    this.readInFull(open);
    this.stage.ask(open);
  }

  /** Has `job` wait for every answer. Games that are analysed together have one model, so this page's. */
  complete(open: OpenGame, job: Job): Promise<void> {
    const inView = this.needs.results.inView();
    if (inView && inView !== open && this.#showsOtherModel(inView)) this.readInFull(inView);
    return this.stage.complete(open, job);
  }

  /** So that a first sentence does not wait for the model. A failure is met again by that sentence. */
  warmUp(): void {
    if (phone.current) return;
    this.model
      .client()
      .then((client) => client.start())
      .catch(() => undefined);
  }

  /** The output for the last of `lines`, such as a typed sentence. It waits for no job. */
  async predictLast(lines: readonly Line[], players: readonly Player[] = []): Promise<TextOutput> {
    return (await this.model.client()).predictLast(lines, players);
  }

  #carriesOwn({ carried }: OpenGame): boolean {
    return !!carried && !!this.#ownModel && isSameModel(carried.results.model, this.#ownModel);
  }

  /** All or nothing, and never among other games or in place of a model that the user has loaded. */
  #showsOtherModel(open: OpenGame): boolean {
    if (!open.carried || this.#carriesOwn(open) || this.model.folder || this.#inFull.has(open.key))
      return false;
    return open === this.needs.results.inView() && this.#carried.read(open.carried, open.game).isUnedited;
  }

  /** The answers that need no more work. */
  #settledOf(open: OpenGame): Answers {
    return this.#inFull.has(open.key) ? this.computedOf(open) : this.outputsOf(open);
  }

  #lacksAnswers(open: OpenGame): boolean {
    return this.#settledOf(open).includes(undefined);
  }

  async #read(open: OpenGame, job: Job): Promise<void> {
    if (!this.model.backend) await pageIsDrawn();
    while (!open.carried || this.#lacksAnswers(open)) {
      await job.giveWay();
      const client = await this.model.client();
      job.signal.throwIfAborted();
      const [{ game }, store, outputs] = [open, this.#store, this.#settledOf(open)];
      const from = outputs.indexOf(undefined);
      if (from < 0) break;
      job.report('Reading the transcript', outputs.filter(Boolean).length / outputs.length);
      let to = from + 1;
      while (to < Math.min(outputs.length, from + UTTERANCES_PER_CALL) && !outputs[to]) to++;
      const first = Math.max(0, from - store.contextLength);
      const lines = game.utterances.slice(first, to);
      store.keep(open, game, from, await client.predict(lines, from - first, game.players));
      this.#revision++;
      if (open === this.needs.library.current) await pageIsDrawn();
    }
    if (this.#recomputing.has(open.key)) open.carried = null;
  }
}
