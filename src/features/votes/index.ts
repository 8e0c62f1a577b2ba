import type { Feature } from '../../session';
import type { VoteNeeds } from './vote-state.svelte';

export { TurningPointState } from './turning-point-state.svelte';
export { VoteState } from './vote-state.svelte';
export { default as VotePanel } from './VotePanel.svelte';

export function votesFeature(needs: VoteNeeds): Feature {
  const { spotlight } = needs;
  const arrow = (): unknown => spotlight.pair?.voter !== spotlight.pair?.candidate && spotlight.pair;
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
      { slot: 'weights', load: () => import('./FigureSix.svelte') },
      { slot: 'lanes', tab: { title: 'Turning points' }, load: () => import('./TurningPoints.svelte') },
      { slot: 'lanes', tab: { title: 'Suspicion' }, load: () => import('./ExpectedVotesPanel.svelte') },
      {
        slot: 'details',
        order: 2,
        tab: { title: 'Why', when: arrow, opensFor: arrow },
        load: () => import('./Reasons.svelte'),
      },
    ],
  };
}
