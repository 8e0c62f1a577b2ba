import type { Place, SharedGame } from '../../formats/sharing/shared-game';
import { utteranceAt } from '../../game/clock';
import { recordOf, type Needs, type OpenGame, type Playback, type Results } from '../../session';
import type { HostedVideos, Intake } from '../intake';

export type ShareNeeds = Needs<
  'library' | 'navigation' | 'notices' | 'playback' | 'recordings' | 'registry'
> & { intake: Intake; hosted: HostedVideos };

export function sharedGameOf(results: Results, { game, corrected, received }: OpenGame): SharedGame {
  const isUsual = results.mode === 'context' && !results.thresholdsMoved;
  return {
    game,
    model: isUsual ? undefined : recordOf(results, results.choices),
    corrected: corrected || received || undefined,
  };
}

export function placeOf({ time, index, heard }: Playback, open: OpenGame): Place {
  const untouched = time === 0 && heard === open.game.utterances.length;
  if (untouched) return {};
  const sharesItsTime = utteranceAt(open.clock, time) !== index;
  return { time, utterance: sharesItsTime ? open.game.utterances[index]?.id : undefined };
}

/** Shows the first of some new games. They are added beside the open ones and replace nothing. */
export async function showGames(
  needs: ShareNeeds,
  games: [OpenGame, ...OpenGame[]],
  place: Place,
): Promise<void> {
  needs.library.add(games);
  await goTo(needs, games[0], place);
}

export async function goTo(needs: ShareNeeds, open: OpenGame, place: Place): Promise<void> {
  const { navigation, playback, registry } = needs;
  await navigation.showGame(open, registry.all('view').find(({ name }) => name === place.view)?.name);
  const index = open.game.utterances.findIndex(({ id }) => id === place.utterance);
  if (index >= 0) playback.select(index);
  else if (place.time !== undefined) playback.seek(place.time);
}
