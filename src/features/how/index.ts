import type { Feature } from '../../session';

export { default as EmbeddingStrip } from './EmbeddingStrip.svelte';
export { default as Scores } from './Scores.svelte';

export function howFeature(): Feature {
  return {
    view: { name: 'how', title: 'How it works', order: 3, load: () => import('./HowItWorks.svelte') },
  };
}
