import type { VideoMode } from '../../fusion/head';
import type { Feature, Needs, Predictor } from '../../session';
import { FusionState, type FusionNeeds } from './fusion-state.svelte';
import { looksLikeHead } from './head-entries';

export { hasLearntFrom } from './footage';
export { PictureChanges } from './picture-changes.svelte';
export { default as PictureMark } from './PictureMark.svelte';
export { FusionState };

export function fusionFeature(needs: FusionNeeds & Needs<'playback'>): Feature<{ fusion: FusionState }> {
  const fusion = new FusionState(needs);
  const predictorOf = (mode: VideoMode): Predictor => ({
    source: () => {
      const head = fusion.active?.head;
      return head ? { id: head.id, name: head.name, thresholds: head.thresholds[mode] } : null;
    },
    isOnOffer: () => fusion.isHeadToCome,
    probabilitiesOf: (open) => fusion.fuse(open, mode),
    complete: (open, job) => fusion.complete(open, job),
  });
  return {
    state: { fusion },
    viewState: async () => {
      const [{ Training }, { PictureChanges }] = await Promise.all([
        import('./training.svelte'),
        import('./picture-changes.svelte'),
      ]);
      return [new Training({ ...needs, fusion }), new PictureChanges({ ...needs, fusion })];
    },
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
    parts: [
      { slot: 'besideModes', load: () => import('./HeadNote.svelte') },
      { slot: 'besideModes', load: () => import('./StagedHeadBadge.svelte') },
      { slot: 'presenting', load: () => import('./StagedHeadBadge.svelte') },
      { slot: 'besideFrames', load: () => import('./TwoAnswers.svelte') },
    ],
  };
}
