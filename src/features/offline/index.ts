import { phone, type Feature } from '../../session';
import type { Offline, OfflineNeeds } from './offline.svelte';

/** The service worker stores the site's scripts, which should not compete with the first screen. */
const DELAY_MILLISECONDS = 2000;

export function offlineFeature(needs: OfflineNeeds): Feature {
  let offline: Offline | undefined;
  const load = (): Promise<Offline> =>
    import('./offline.svelte').then(({ Offline }) => (offline ??= new Offline(needs)));
  // Where service workers are missing or blocked, the page simply goes without.
  const register = (): Promise<unknown> =>
    load()
      .then((loaded) => loaded.register())
      .catch(() => undefined);
  // A phone, or a visitor to the sample's link, pays only for what is shown until they prepare for offline.
  const isPassing =
    (phone.current || location.hash.startsWith('#sample')) && !navigator.serviceWorker?.controller;
  if (import.meta.env.PROD && !isPassing) setTimeout(register, DELAY_MILLISECONDS);
  return {
    viewState: async () => [await load()],
    parts: [{ slot: 'settings', order: -1, load: () => import('./OfflineControl.svelte') }],
  };
}
