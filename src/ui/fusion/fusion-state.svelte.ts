import type { PerStrategy } from '../../game/strategy';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import type { Outputs } from '../state/output-store';

export type VideoMode = 'video' | 'context+video';

export class FusionState {
  readonly hasHead: boolean = false;
  constructor(readonly lens: Lens) {}
  thresholds: (mode: VideoMode) => PerStrategy<number> | null = () => null;
  /** One for each utterance; undefined where it has no video, and text stands in. */
  fuse: (open: OpenGame, outputs: Outputs, mode: VideoMode) => (PerStrategy<number> | undefined)[] = () => [];
}
