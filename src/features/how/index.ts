import type { Feature } from '../../session';

export function howFeature(): Feature {
  return {
    view: { name: 'how', title: 'How it works', order: 3, load: () => import('./HowItWorks.svelte') },
  };
}
