import { tick } from 'svelte';
import type { Place } from '../../formats/link';
import type { SharedGame } from '../../formats/shared-game';
import type { ModelRecord } from '../../game/analysis';
import { utteranceAt } from '../../game/clock';
import { VIEWS, type Lens } from '../state/lens.svelte';
import type { OpenGame } from '../state/open-game.svelte';

export function sharedGameOf({ results, text }: Lens, { game }: OpenGame): SharedGame {
  const { mode, thresholds, thresholdsMoved } = results;
  if (!text.manifest || (mode === 'context' && !thresholdsMoved)) return { game };
  return {
    game,
    model: { id: text.manifest.id, sha256: text.manifest.files.encoder.sha256, mode, thresholds },
  };
}

export function placeOf({ playback }: Lens, open: OpenGame): Place {
  const { time, index, heard } = playback;
  const untouched = time === 0 && heard === open.game.utterances.length;
  if (untouched) return {};
  const sharesItsTime = utteranceAt(open.clock, time) !== index;
  return { time, utterance: sharesItsTime ? open.game.utterances[index]?.id : undefined };
}

/** The viewer's own thresholds are stored work, so they give way only if the viewer says so. */
async function adoptSettings({ text, results, notices }: Lens, model: ModelRecord): Promise<void> {
  await text.load().catch(() => undefined);
  const own = results.defaultThresholds(model.mode);
  const movedThere =
    own && Object.entries(results.thresholdsOf(model.mode)).join() !== Object.entries(own).join();
  if (!movedThere) return results.adopt(model);
  const run = (): void => {
    notices.dismiss('shared-settings');
    void results.adopt(model);
  };
  const message = 'This game was shared with its own mode and thresholds. Yours are still in use.';
  notices.show({
    key: 'shared-settings',
    level: 'info',
    text: message,
    action: { label: 'Use theirs', run },
  });
}

/** Shows the first of some new games. They are added beside the open ones and replace nothing. */
export async function showGames(
  lens: Lens,
  games: OpenGame[],
  place: Place,
  model?: ModelRecord,
): Promise<void> {
  lens.library.add(games);
  lens.view = VIEWS.find((view) => view === place.view) ?? 'game';
  // A newly shown game first puts the playhead back to its start.
  await tick();
  const index = games[0]?.game.utterances.findIndex(({ id }) => id === place.utterance) ?? -1;
  if (index >= 0) lens.playback.select(index);
  else if (place.time !== undefined) lens.playback.seek(place.time);
  if (model) void adoptSettings(lens, model);
}
