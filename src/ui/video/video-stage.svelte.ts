import type { Lens } from '../state/lens.svelte';
import type { Stage } from '../state/stage';

export class VideoStage implements Stage {
  readonly status: Stage['status'] = null;
  readonly progress: Stage['progress'] = null;
  constructor(readonly lens: Lens) {}
  cancel = (): void => undefined;
  resume = (): void => undefined;
  backend: import('../../runtime/backend').BackendStatus | null = null;
}
