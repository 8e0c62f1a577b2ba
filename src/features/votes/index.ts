import type { Feature } from '../../session';
import type { VoteNeeds } from './vote-state.svelte';

export { TurningPointState } from './turning-point-state.svelte';
export { VoteState } from './vote-state.svelte';
export { default as VotePanel } from './VotePanel.svelte';

export function votesFeature(needs: VoteNeeds): Feature {
  return {
    viewState: async () => {
      const [{ VoteState }, { TurningPointState }] = await Promise.all([
        import('./vote-state.svelte'),
        import('./turning-point-state.svelte'),
      ]);
      const votes = new VoteState(needs);
      return [votes, new TurningPointState({ ...needs, votes })];
    },
    parts: [
      { slot: 'votes', load: () => import('./VotePanel.svelte') },
      { slot: 'lanes', load: () => import('./TurningPoints.svelte') },
      { slot: 'lanes', load: () => import('./ExpectedVotesPanel.svelte') },
      { slot: 'panels', load: () => import('./VoteModelPanel.svelte') },
    ],
  };
}
