import { SvelteSet } from 'svelte/reactivity';
import type { OpenGame } from '../../../session';

/** What the user has said to the offers to cut an evening and to split turns, in this visit. */
export class Splitting {
  /** The game whose cuts are being chosen. */
  cutting = $state.raw<OpenGame | null>(null);
  /** By the games' keys. */
  readonly declined = { cuts: new SvelteSet<string>(), sentences: new SvelteSet<string>() };
}
