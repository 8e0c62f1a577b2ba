import type { Feature } from '../../session';
import type { BookmarkNeeds } from './bookmarks.svelte';

export function presentFeature(needs: BookmarkNeeds): Feature {
  return {
    viewState: async () => [new (await import('./bookmarks.svelte')).Bookmarks(needs)],
    view: { name: 'present', title: 'Presentation', load: () => import('./Presenter.svelte') },
    parts: [
      { slot: 'badges', order: 1, load: () => import('./BookmarkButton.svelte') },
      { slot: 'badges', order: 1, load: () => import('./CornerCode.svelte') },
    ],
  };
}
