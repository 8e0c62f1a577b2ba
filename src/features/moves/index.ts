import type { Feature } from '../../session';
import type { MoveNeeds } from './move-state.svelte';

export function movesFeature(needs: MoveNeeds): Feature {
  return {
    viewState: async () => [new (await import('./move-state.svelte')).MoveState(needs)],
    parts: [
      { slot: 'besideLanes', load: () => import('./ClaimsBoard.svelte') },
      { slot: 'besideLanes', load: () => import('./WhoToWhom.svelte') },
    ],
  };
}
