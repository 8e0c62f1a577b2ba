import { describeFit, withFit } from '../../analysis/hearing/fit';
import { hearingBridge } from '../../analysis/hearing/hearing-client';
import { withSorting } from '../../analysis/hearing/speakers';
import { withHearing } from '../../game/voices';
import type { Job, OpenGame } from '../../session';
import { hearRecording } from './hear';
import type { Ears } from './ears.svelte';

/** One undo step, or none if the transcript is not of this recording. */
export async function fit(ears: Ears, open: OpenGame, job: Job): Promise<string> {
  const names = open.game.players.map(({ name }) => name);
  const warning = await hearRecording(ears, open, { names, anyNames: true }, job);
  const hearing = { model: ears.model.manifest?.id ?? '' };
  const sentences = ears.heard.sentencesOf(open);
  for (;;) {
    const { game } = open;
    const { fit, sorting } = await hearingBridge.call((work) =>
      work.fit(withHearing(game, hearing), sentences),
    );
    job.signal.throwIfAborted();
    // An edit meanwhile may have changed the parts.
    if (game !== open.game) continue;
    open.edit(() =>
      sorting.voices.size > 0
        ? withSorting(withHearing(withFit(game, fit), hearing), sorting)
        : withFit(game, fit),
    );
    return [describeFit(fit, sorting.voices.size), warning ?? 'Undo takes this back.'].join(' ');
  }
}
