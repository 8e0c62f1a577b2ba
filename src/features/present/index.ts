import type { Feature } from '../../session';

export function presentFeature(): Feature {
  return { view: { name: 'present', title: 'Presentation', load: () => import('./Presenter.svelte') } };
}
