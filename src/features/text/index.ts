import type { Feature, Predictor, TextMode } from '../../session';
import { TextStage, type TextNeeds } from './text-stage.svelte';

export type { Outputs } from './output-store';
export { default as TrySentence } from './TrySentence.svelte';
export { TextStage };

export function textFeature(needs: TextNeeds): Feature<{ text: TextStage }> {
  const text = new TextStage(needs);
  const { model } = text;
  const predictorOf = (mode: TextMode): Predictor => ({
    source: () => {
      const shown = text.shownModel;
      return (
        shown && { id: shown.sha256, name: shown.id, thresholds: shown.thresholds[mode], moves: shown.moves }
      );
    },
    probabilitiesOf: (open) => text.outputsOf(open).map((output) => output?.[mode]),
    movesOf: (open) => text.outputsOf(open).map((output) => output?.said),
    complete: (open, job) => text.complete(open, job),
  });
  return {
    state: { text },
    model,
    predictors: { base: predictorOf('base'), context: predictorOf('context') },
    parts: [
      { slot: 'badges', load: () => import('./TrainingDataBadge.svelte') },
      { slot: 'badges', load: () => import('./CarriedBadge.svelte') },
      { slot: 'warnings', load: () => import('./OtherModelNote.svelte') },
      { slot: 'presenting', load: () => import('./OtherModelBadge.svelte') },
      { slot: 'warnings', load: () => import('./LanguageWarning.svelte') },
      { slot: 'underPlayer', order: 1, load: () => import('./TrySentence.svelte') },
      { slot: 'details', tab: { title: 'Line' }, load: () => import('./Inspector.svelte') },
      { slot: 'settings', load: () => import('../../controls/ModelSettings.svelte'), props: { model } },
    ],
  };
}
