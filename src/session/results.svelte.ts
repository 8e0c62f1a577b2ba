import { untrack } from 'svelte';
import { MODES, type Mode, type ModelRecord, type Prediction, type ReadMoves } from '../game/analysis';
import { perStrategy, STRATEGIES, strategiesAbove, type PerStrategy, type Strategy } from '../game/strategy';
import type { Choices } from '../storage/saved-view';
import type { Job } from './jobs/job.svelte';
import type { OpenGame } from './open-game.svelte';

export type TextMode = 'base' | 'context';
export type Predictions = readonly (Prediction | undefined)[];

/** What a feature answers in one mode. */
export interface Predictor {
  /** The model or head that answers: its identity, its name for people and its own thresholds. Null until it can. Reactive. */
  source(): {
    id: string;
    name: string;
    thresholds: PerStrategy<number>;
    moves?: ModelRecord['moves'];
  } | null;
  /** It has no source yet, but will fetch one if its mode is chosen. Reactive. */
  isOnOffer?(): boolean;
  /** One for each utterance; undefined where it has no answer, or none yet. Reactive. */
  probabilitiesOf(open: OpenGame): readonly (PerStrategy<number> | undefined)[];
  /** Likewise, from a predictor that also reads moves. */
  movesOf?(open: OpenGame): readonly (ReadMoves | undefined)[];
  /** Has `job` wait until it has given every answer that it can. */
  complete(open: OpenGame, job: Job): Promise<void>;
}

/** The text mode that stands in where an utterance has no video. */
export function textModeOf(mode: Mode): TextMode {
  return mode === 'base' || mode === 'video' ? 'base' : 'context';
}

/** Thresholds belong to one model or head. Those of the first release name none. */
export function thresholdsKey(mode: Mode, owner?: string): string {
  return owner ? `${mode} ${owner}` : mode;
}

/** Turns the models' outputs into predictions, in the chosen mode and at the chosen thresholds. */
export class Results {
  /** The user's, for every game that did not come with its own. */
  own = $state.raw<Choices>({ mode: 'context', moved: {} });
  predictors = $state.raw<Partial<Record<Mode, Predictor>>>({});

  /** `inView` is the one game that the page is showing, if it is showing one. */
  constructor(readonly inView: () => OpenGame | null) {
    // Thresholds that name no model were set for the first that is used with them.
    $effect(() => {
      for (const mode of MODES) {
        const [{ [mode]: unowned, ...others }, key] = [this.choices.moved, this.#keyOf(mode)];
        if (unowned && key !== mode) untrack(() => this.#choose({ moved: { [key]: unowned, ...others } }));
      }
    });
  }

  get choices(): Choices {
    return this.inView()?.choices ?? this.own;
  }

  get mode(): Mode {
    return this.modeOf(this.choices);
  }

  set mode(mode: Mode) {
    this.#choose({ mode });
  }

  modeOf({ mode }: Choices): Mode {
    return this.offers(mode) ? mode : textModeOf(mode);
  }

  offers(mode: Mode): boolean {
    const predictor = this.predictors[mode];
    return mode === textModeOf(mode) || Boolean(predictor?.source() ?? predictor?.isOnOffer?.());
  }

  thresholdsOf(mode: Mode, choices = this.choices): PerStrategy<number> {
    const moved = choices.moved[this.#keyOf(mode)] ?? choices.moved[mode];
    const defaults = this.predictors[mode]?.source()?.thresholds;
    return perStrategy((strategy) => moved?.[strategy] ?? defaults?.[strategy] ?? 0.5);
  }

  readonly thresholds = $derived(this.thresholdsOf(this.mode));
  readonly thresholdsMoved = $derived(this.differsFrom({ mode: this.mode, moved: {} }));

  /** Whether other choices would give another mode, or other thresholds, than those in use. */
  differsFrom(other: Choices): boolean {
    const theirs = this.thresholdsOf(this.mode, other);
    return this.modeOf(other) !== this.mode || STRATEGIES.some((one) => theirs[one] !== this.thresholds[one]);
  }

  moveThreshold(strategy: Strategy, value: number): void {
    const [{ moved }, key] = [this.choices, this.#keyOf(this.mode)];
    this.#choose({ moved: { ...moved, [key]: { ...moved[key], [strategy]: value } } });
  }

  resetThresholds(): void {
    const ofMode = [this.#keyOf(this.mode), this.mode];
    const others = Object.entries(this.choices.moved).filter(([key]) => !ofMode.includes(key));
    this.#choose({ moved: Object.fromEntries(others) });
  }

  /** For the game in view: one for each utterance, undefined until it is computed. */
  readonly predictions: Predictions = $derived.by(() => {
    const open = this.inView();
    return open ? this.predictionsOf(open) : [];
  });

  /** Reactive. A game that is not shown is computed only after `complete`. */
  predictionsOf(open: OpenGame, choices = this.choices): Predictions {
    const [wanted, mode] = [this.modeOf(choices), textModeOf(choices.mode)];
    const moves = this.predictors[mode]?.movesOf?.(open) ?? [];
    const answersIn = (mode: Mode): Predictions => {
      const thresholds = this.thresholdsOf(mode, choices);
      return (this.predictors[mode]?.probabilitiesOf(open) ?? []).map(
        (probabilities, index) =>
          probabilities && {
            probabilities,
            strategies: strategiesAbove(probabilities, thresholds),
            ...moves[index],
          },
      );
    };
    if (wanted === mode) return answersIn(mode);
    const withVideo = answersIn(wanted);
    return answersIn(mode).map((fromText, index) => withVideo[index] ?? (fromText && { ...fromText, mode }));
  }

  /** For a sentence that has no video, such as a typed one. */
  fromText(output: Record<TextMode, PerStrategy<number>> & { said?: ReadMoves }): Prediction {
    const mode = textModeOf(this.mode);
    return {
      probabilities: output[mode],
      strategies: strategiesAbove(output[mode], this.thresholdsOf(mode)),
      ...output.said,
    };
  }

  /** Has `job` wait until every utterance of the game has its prediction. */
  async complete(open: OpenGame, job: Job, choices = this.choices): Promise<Prediction[]> {
    await this.predictors[textModeOf(choices.mode)]?.complete(open, job);
    await this.predictors[this.modeOf(choices)]?.complete(open, job);
    const predictions = this.predictionsOf(open, choices);
    // An edit may have come in between.
    return predictions.every((one) => one !== undefined)
      ? [...predictions]
      : this.complete(open, job, choices);
  }

  #keyOf(mode: Mode): string {
    return thresholdsKey(mode, this.predictors[mode]?.source()?.id);
  }

  #choose(change: Partial<Choices>): void {
    const open = this.inView();
    if (open?.choices) open.choices = { ...open.choices, ...change };
    else this.own = { ...this.own, ...change };
  }
}
