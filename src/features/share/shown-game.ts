import type { Place, SharedGame } from '../../formats/sharing/shared-game';
import { recordOf, type Needs, type OpenGame, type Results } from '../../session';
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
  playback.goTo(place);
}
