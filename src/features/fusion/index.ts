import type { VideoMode } from '../../fusion/head';
import type { Feature, Needs, Predictor } from '../../session';
import { FusionState, type FusionNeeds } from './fusion-state.svelte';
import { looksLikeHead } from './head-entries';

export { hasLearntFrom } from './footage';
export { FusionState };

export function fusionFeature(needs: FusionNeeds & Needs<'scheduler'>): Feature<{ fusion: FusionState }> {
  const fusion = new FusionState(needs);
  const predictorOf = (mode: VideoMode): Predictor => ({
    source: () => {
      const head = fusion.active?.head;
      return head ? { id: head.id, name: head.name, thresholds: head.thresholds[mode] } : null;
    },
    probabilitiesOf: (open) => fusion.fuse(open, mode),
    complete: (open, job) => fusion.complete(open, job),
  });
  return {
    state: { fusion },
    viewState: async () => [new (await import('./training.svelte')).Training({ ...needs, fusion })],
    predictors: { video: predictorOf('video'), 'context+video': predictorOf('context+video') },
    accepts: { recognises: looksLikeHead, open: (file) => fusion.importFile(file) },
    stores: async () =>
      fusion.kept.map(({ key, name, bytes }) => ({
        name: `Fusion head: ${name}`,
        bytes,
        precious: true,
        delete: () => fusion.remove(key),
      })),
    view: { name: 'fusion', title: 'Fusion', order: 2, load: () => import('./FusionView.svelte') },
    parts: [{ slot: 'besideModes', load: () => import('./NoHeadNote.svelte') }],
  };
}
