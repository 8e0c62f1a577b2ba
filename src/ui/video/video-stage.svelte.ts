import type { BackendStatus } from '../../runtime/backend';
import type { EncoderIdentity, UtteranceVideo } from '../../video/features';
import type { Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';
import type { Stage } from '../state/stage';

export class VideoStage implements Stage {
  readonly status: Stage['status'] = null;
  readonly progress: Stage['progress'] = null;
  constructor(readonly lens: Lens) {}
  cancel = (): void => undefined;
  resume = (): void => undefined;
  backend: BackendStatus | null = null;
  identity: EncoderIdentity | null = null;
  featuresOf = (open: OpenGame): readonly (UtteranceVideo | undefined)[] =>
    open.game.utterances.map(() => undefined);
}
