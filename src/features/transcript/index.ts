import type { Feature } from '../../session';
import { Splitting } from './splitting/splitting.svelte';

export function transcriptFeature(): Feature {
  return {
    state: { splitting: new Splitting() },
    parts: [
      { slot: 'badges', order: 2, load: () => import('./splitting/EveningBadge.svelte') },
      { slot: 'warnings', load: () => import('./splitting/Offers.svelte') },
      { slot: 'transcript', load: () => import('./TranscriptPanel.svelte') },
      { slot: 'lanes', order: -1, tab: { title: 'Timeline' }, load: () => import('./TimelinePanel.svelte') },
      { slot: 'details', order: 1, tab: { title: 'Players' }, load: () => import('./PlayersPanel.svelte') },
    ],
  };
}
