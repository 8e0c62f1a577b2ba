import { wordingOf } from '../../game/carried-results';
import type { Player } from '../../game/game';
import {
  ModelSlot,
  pageIsDrawn,
  SHIPPED_MODELS,
  Stage,
  type Job,
  type Needs,
  type OpenGame,
} from '../../session';
import type { TextClient } from '../../strategy/text-client';
import type { Line, TextOutput } from '../../strategy/text-output';
import { OutputStore, type Outputs } from './output-store';

/** Few enough that results stream in, and that a typed sentence does not wait long for its turn. */
const UTTERANCES_PER_CALL = 32;

const SHIPPED_MOVES = SHIPPED_MODELS.find(({ kind }) => kind === 'moves');

export type TextNeeds = Needs<'library' | 'notices' | 'scheduler' | 'settings'>;

/** The text model, and its outputs for the open games. */
export class TextStage {
  readonly model: ModelSlot<TextClient>;
  readonly stage: Stage;
  #revision = $state(0);

  constructor(private readonly needs: TextNeeds) {
    const importClient = async (): Promise<typeof TextClient> =>
      (await import('../../strategy/text-client')).TextClient;
    this.model = new ModelSlot(needs, { kind: 'text', noun: 'model', importClient });
    this.stage = new Stage(needs, {
      label: 'Starting the text model',
      model: this.model,
      inputsOf: (open) => [this.model.edition, wordingOf(open.game)],
      run: (open, job) => this.#read(open, job),
    });
  }

  readonly #store = $derived.by(() => {
    void this.model.edition;
    return new OutputStore(
      Math.max(this.model.manifest?.contextLength ?? 0, SHIPPED_MOVES?.contextLength ?? 0),
    );
  });

  get moveModel(): { id: string } | undefined {
    return SHIPPED_MOVES && !this.model.warning ? { id: SHIPPED_MOVES.id } : undefined;
  }

  /** How many earlier lines an output depends on. */
  get lookBack(): number {
    return this.#store.contextLength;
  }

  /** One for each utterance; undefined until it is computed. Reactive. */
  outputsOf(open: OpenGame): Outputs {
    void this.#revision;
    return this.#store.outputsOf(open);
  }

  /** So that a first sentence does not wait for the model. A failure is met again by that sentence. */
  warmUp(): void {
    this.model
      .client()
      .then((client) => client.start())
      .catch(() => undefined);
  }

  /** The output for the last of `lines`, such as a typed sentence. It waits for no job. */
  async predictLast(lines: readonly Line[], players: readonly Player[] = []): Promise<TextOutput> {
    return (await this.model.client()).predictLast(lines, players);
  }

  async #read(open: OpenGame, job: Job): Promise<void> {
    if (!this.model.backend) await pageIsDrawn();
    for (;;) {
      await job.giveWay();
      const client = await this.model.client();
      job.signal.throwIfAborted();
      const [{ game }, store] = [open, this.#store];
      const outputs = store.outputsOf(open);
      const from = outputs.indexOf(undefined);
      if (from < 0) return;
      job.report('Reading the transcript', outputs.filter(Boolean).length / outputs.length);
      let to = from + 1;
      while (to < Math.min(outputs.length, from + UTTERANCES_PER_CALL) && !outputs[to]) to++;
      const first = Math.max(0, from - store.contextLength);
      const lines = game.utterances.slice(first, to);
      store.keep(open, game, from, await client.predict(lines, from - first, game.players));
      this.#revision++;
      if (open === this.needs.library.current) await pageIsDrawn();
    }
  }
}
