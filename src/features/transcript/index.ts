import type { Feature } from '../../session';

export function transcriptFeature(): Feature {
  return {
    parts: [
      { slot: 'transcript', load: () => import('./TranscriptPanel.svelte') },
      { slot: 'lanes', order: -1, load: () => import('./TimelinePanel.svelte') },
      { slot: 'details', load: () => import('./PlayersPanel.svelte') },
    ],
  };
}
