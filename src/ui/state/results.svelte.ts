import { analysisOf, withPredictions } from '../../analysis/analyse';
import type { AnalysedGame, Analysis, Mode, ModelRecord, Prediction } from '../../game/analysis';
import { perStrategy, strategiesAbove, type PerStrategy, type Strategy } from '../../game/strategy';
import type { TextOutput } from '../../strategy/text-output';
import type { Lens } from './lens.svelte';
import type { OpenGame } from './open-game.svelte';

export type TextMode = 'base' | 'context';
export type Predictions = readonly (Prediction | undefined)[];

export interface Choices {
  mode: Mode;
  moved: Partial<Record<Mode, Partial<PerStrategy<number>>>>;
}

/** The text mode that stands in where an utterance has no video. */
export function textModeOf(mode: Mode): TextMode {
  return mode === 'base' || mode === 'video' ? 'base' : 'context';
}

/** Turns the models' outputs into predictions, in the chosen mode and at the chosen thresholds. */
export class Results {
  #chosenMode = $state<Mode>('context');
  #moved = $state.raw<Choices['moved']>({});
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
  }

  get mode(): Mode {
    return this.#lens.fusion.hasHead ? this.#chosenMode : textModeOf(this.#chosenMode);
  }

  set mode(mode: Mode) {
    this.#chosenMode = mode;
  }

  /** What the user has set, to be kept over a reload. */
  get choices(): Choices {
    return { mode: this.#chosenMode, moved: this.#moved };
  }

  set choices({ mode, moved }: Choices) {
    this.#chosenMode = mode;
    this.#moved = moved;
  }

  /** The model's own thresholds for a mode; null until it has loaded. */
  defaultThresholds(mode: Mode): PerStrategy<number> | null {
    const { manifest } = this.#lens.text;
    if (mode === 'video' || mode === 'context+video') return this.#lens.fusion.thresholds(mode);
    return manifest && (mode === 'base' ? manifest.baseThresholds : manifest.thresholds);
  }

  thresholdsOf(mode: Mode): PerStrategy<number> {
    const defaults = this.defaultThresholds(mode);
    return perStrategy((strategy) => this.#moved[mode]?.[strategy] ?? defaults?.[strategy] ?? 0.5);
  }

  readonly thresholds = $derived.by(() => this.thresholdsOf(this.mode));

  readonly thresholdsMoved = $derived.by(() => {
    const defaults = this.defaultThresholds(this.mode);
    return (
      defaults !== null && JSON.stringify(this.thresholds) !== JSON.stringify(perStrategy((s) => defaults[s]))
    );
  });

  moveThreshold(strategy: Strategy, value: number): void {
    this.#moved = { ...this.#moved, [this.mode]: { ...this.#moved[this.mode], [strategy]: value } };
  }

  resetThresholds(): void {
    this.#moved = {};
  }

  /** Takes on the mode and thresholds that an analysis file was saved with, if they are this model's. */
  async adopt(saved: ModelRecord): Promise<void> {
    const manifest = await this.#lens.text.load().catch(() => null);
    if (!manifest) return;
    if (manifest.files.encoder.sha256 !== saved.sha256) {
      const text = `This file was analysed with another model, ${saved.id}. Its games and labels are as saved; the predictions shown are those of ${manifest.id}.`;
      this.#lens.notices.show({ key: 'text-model', level: 'warning', text });
      return;
    }
    this.mode = saved.mode;
    this.#moved = { ...this.#moved, [saved.mode]: saved.thresholds };
  }

  /** For the shown game: one for each utterance, undefined until it is computed. */
  readonly predictions: Predictions = $derived.by(() => {
    const open = this.#lens.library.current;
    return open ? this.predictionsOf(open) : [];
  });

  /** Reactive. Games that are not shown are computed only after `lens.text.complete`. */
  predictionsOf(open: OpenGame): Predictions {
    const { mode, thresholds } = this;
    const outputs = this.#lens.text.outputsOf(open);
    const fused =
      mode === 'video' || mode === 'context+video' ? this.#lens.fusion.fuse(open, outputs, mode) : [];
    const fromText = this.#textPredictor();
    return outputs.map((output, index) => {
      const probabilities = fused[index];
      if (probabilities) return { probabilities, strategies: strategiesAbove(probabilities, thresholds) };
      return output && fromText(output);
    });
  }

  /** For a sentence that has no video, such as a typed one. */
  fromText(output: TextOutput): Prediction {
    return this.#textPredictor()(output);
  }

  /** The analysis file for these games, once their text has been read. */
  async analysis(games: readonly OpenGame[]): Promise<Analysis> {
    const { id, files } = await this.#lens.text.load();
    const analysed: AnalysedGame[] = await Promise.all(games.map((open) => this.#analyse(open)));
    return analysisOf(
      { id, sha256: files.encoder.sha256, mode: this.mode, thresholds: this.thresholds },
      analysed,
    );
  }

  async #analyse(open: OpenGame): Promise<AnalysedGame> {
    await this.#lens.text.complete(open);
    if (this.mode !== textModeOf(this.mode)) await this.#lens.fusion.complete(open);
    const predictions = this.predictionsOf(open);
    // An edit may have come in between.
    return predictions.every((one) => one !== undefined)
      ? withPredictions(open.game, predictions)
      : this.#analyse(open);
  }

  #textPredictor(): (output: TextOutput) => Prediction {
    const mode = textModeOf(this.mode);
    const thresholds = this.thresholdsOf(mode);
    return (output) => ({
      probabilities: output[mode],
      strategies: strategiesAbove(output[mode], thresholds),
    });
  }
}
