import type { Feature } from '../../session';
import type { GameSetNeeds } from './game-set.svelte';

export function libraryFeature(needs: GameSetNeeds): Feature {
  const { library } = needs;
  const suffix = (): string => (library.games.length > 1 ? ` (${library.games.length})` : '');
  return {
    viewState: async () => [new (await import('./game-set.svelte')).GameSet(needs)],
    view: {
      name: 'games',
      title: 'Library',
      order: 1,
      suffix,
      ofManyGames: true,
      load: () => import('./GamesView.svelte'),
    },
  };
}
