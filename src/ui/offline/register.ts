import type { Lens } from '../state/lens.svelte';

/** The service worker stores the site's scripts, which should not compete with the first screen. */
const DELAY_MILLISECONDS = 2000;

/** Where service workers are missing or blocked, the page simply goes without. */
export function startServiceWorker(lens: Lens): void {
  if (!import.meta.env.PROD) return;
  setTimeout(() => {
    import('./offline.svelte').then(({ offlineOf }) => offlineOf(lens).register()).catch(() => undefined);
  }, DELAY_MILLISECONDS);
}
