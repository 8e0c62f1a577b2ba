import { looksLikeGameSheet } from '../../formats/tidy/sheet-signature';
import type { Feature, Needs } from '../../session';
import type { GameSetNeeds } from './game-set.svelte';

export { GameSet } from './game-set.svelte';
export { default as LabelTable } from './LabelTable.svelte';
export { default as RunModel } from './RunModel.svelte';
export { default as TagsButton } from './TagsButton.svelte';

export function libraryFeature(needs: GameSetNeeds & Needs<'notices'>): Feature {
  const { library } = needs;
  const suffix = (): string => (library.games.length > 1 ? ` (${library.games.length})` : '');
  return {
    viewState: async () => [new (await import('./game-set.svelte')).GameSet(needs)],
    accepts: {
      recognises: looksLikeGameSheet,
      open: async (file) => (await import('./tagging.svelte')).takeDroppedSheet(needs, file),
    },
    parts: [{ slot: 'badges', order: 1, load: () => import('./GameTags.svelte') }],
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
