import type { Feature } from '../../session';
import type { MoveNeeds } from './move-state.svelte';

export function movesFeature(needs: MoveNeeds): Feature {
  return {
    viewState: async () => [new (await import('./move-state.svelte')).MoveState(needs)],
    parts: [
      { slot: 'details', tab: { title: 'Claims' }, load: () => import('./ClaimsBoard.svelte') },
      { slot: 'details', tab: { title: 'Who to whom' }, load: () => import('./WhoToWhom.svelte') },
    ],
  };
}
