import type { Lens } from '../state/lens.svelte';

/** Opens the link that the page was loaded with, any that is pasted later, and dropped bundles. */
export function watchLinks(lens: Lens): void {
  lens.intake.addHandler((files) => Promise.resolve(files));
}
