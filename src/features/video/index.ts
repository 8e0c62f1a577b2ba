import type { Feature } from '../../session';
import { keptFolder } from '../../storage/model-folders';
import { VideoStage, type VideoNeeds } from './video-stage.svelte';

export type { Videos } from './feature-results';
export { default as DownloadOffer } from './DownloadOffer.svelte';
export { default as Filmstrip } from './Filmstrip.svelte';
export { default as VideoPlayer } from './VideoPlayer.svelte';
export { VideoStage };

export function videoFeature(needs: VideoNeeds): Feature<{ video: VideoStage }> {
  const video = new VideoStage(needs);
  return {
    state: { video },
    model: video.model,
    stores: async () => {
      const { clearFeatureCache, featureCacheBytes } = await import('../../storage/feature-cache');
      const folder = (await keptFolder('video')) ?? [];
      const bytes = folder.reduce((sum, { size }) => sum + size, 0);
      return [
        { name: 'Video features', bytes: await featureCacheBytes(), delete: clearFeatureCache },
        ...(bytes ? [{ name: 'Your video encoder', bytes, delete: () => video.model.useShipped() }] : []),
      ];
    },
    parts: [
      { slot: 'warnings', order: -2, load: () => import('./DownloadOffer.svelte') },
      { slot: 'player', load: () => import('./VideoPlayer.svelte') },
      { slot: 'underPlayer', order: -2, load: () => import('./ShiftTools.svelte') },
      {
        slot: 'lanes',
        order: 1,
        tab: { title: 'Picture', when: () => needs.library.current?.video },
        load: () => import('./VideoLab.svelte'),
      },
      { slot: 'settings', load: () => import('./VideoSettings.svelte') },
    ],
  };
}
