import type { Feature } from '../../session';
import type { ComparingNeeds } from './comparing.svelte';

export function compareFeature(needs: ComparingNeeds): Feature {
  return {
    viewState: async () => [new (await import('./comparing.svelte')).Comparing(needs)],
    view: {
      name: 'compare',
      title: 'Compare',
      order: 1.5,
      ofManyGames: true,
      load: () => import('./CompareView.svelte'),
    },
  };
}
