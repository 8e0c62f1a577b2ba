import { Attribution } from '../../fusion/attribution';
import { VIDEO_MODES } from '../../fusion/head';
import type { Prediction } from '../../game/analysis';
import { STRATEGIES, type Strategy } from '../../game/strategy';
import { textModeOf, type Needs } from '../../session';
import { hasFeatures } from '../../video/features';
import type { TextStage } from '../text';
import type { FusionState } from './fusion-state.svelte';

export type ChangeNeeds = Needs<'library' | 'playback' | 'results'> & {
  fusion: FusionState;
  text: TextStage;
};

export interface Answers {
  fromText: Prediction;
  withVideo: Prediction;
  changed: Strategy[];
}

/** What the picture did to the shown game's labels. */
export class PictureChanges {
  /** Whether the selected line's two answers are shown in a dialog. */
  comparing = $state(false);

  constructor(private readonly needs: ChangeNeeds) {}

  readonly #mode = $derived.by(() => VIDEO_MODES.find((mode) => mode === this.needs.results.mode));

  readonly #attribution = $derived.by(() => {
    const { library, fusion } = this.needs;
    const [open, head] = [library.current, fusion.active?.head];
    if (!open || !head) return null;
    return new Attribution(head, head.textModel.embeddingSize, fusion.featuresOf(open).filter(hasFeatures));
  });

  /** One for each utterance; undefined where text alone answers. */
  readonly answers = $derived.by((): (Answers | undefined)[] => {
    const [{ library, results, text }, mode] = [this.needs, this.#mode];
    const [open, attribution] = [library.current, mode && this.#attribution];
    if (!open || !mode || !attribution) return [];
    const byText = results.predictionsOf(open, { ...results.choices, mode: textModeOf(mode) });
    const outputs = text.computedOf(open);
    return results.predictions.map((withVideo, index) => {
      const [fromText, output] = [byText[index], outputs[index]];
      if (!withVideo || withVideo.mode || !fromText || !output) return undefined;
      const { strategies } = withVideo;
      const differing = STRATEGIES.filter(
        (one) => strategies.includes(one) !== fromText.strategies.includes(one),
      );
      const changed = attribution.owedToPicture(
        differing,
        { output, strategies },
        { mode, thresholds: results.thresholds },
      );
      return { fromText, withVideo, changed };
    });
  });

  readonly changedLines = $derived(
    this.answers.flatMap((one, index) => (one?.changed.length ? [index] : [])),
  );

  compare(index: number): void {
    this.needs.playback.select(index);
    this.comparing = true;
  }

  /** Comes round to the first after the last. */
  compareNext(): void {
    const next = this.changedLines.find((index) => index > this.needs.playback.index) ?? this.changedLines[0];
    if (next !== undefined) this.compare(next);
  }
}
