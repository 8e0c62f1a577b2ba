import type { Feature } from '../../session';

export function recapFeature(): Feature {
  const load = () => import('./RecapPanel.svelte');
  return {
    dialog: { button: 'Recap', title: 'Recap of the whole game', load },
    parts: [{ slot: 'recap', load }],
  };
}
