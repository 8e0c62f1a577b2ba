import { Keeper, restore, type Feature, type Needs } from '../../session';
import { tellOfSaving, type TellingNeeds } from './saving-notices.svelte';

export { default as ClosedWork } from './ClosedWork.svelte';
export { default as SaveIndicator } from './SaveIndicator.svelte';

export function keepingFeature(
  needs: TellingNeeds & Needs<'playback' | 'recordings'>,
): Feature<{ keeper: Keeper }> {
  const keeper = new Keeper(needs);
  void restore(needs, keeper);
  tellOfSaving(needs, keeper);
  return {
    state: { keeper },
    stores: async () => (await import('./stored-files')).storedFiles(),
    parts: [{ slot: 'settings', order: 1, load: () => import('./StoredWork.svelte') }],
  };
}
