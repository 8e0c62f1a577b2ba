import { readResults } from '../../formats/carried-results';
import type { SharedGame } from '../../formats/sharing/shared-game';
import { receivedGame, type Needs, type OpenGame } from '../../session';

/** The game of a link or a bundle, with its results if they are sound. */
export async function receiveShared(
  { notices }: Needs<'notices'>,
  shared: SharedGame,
  from: { fileName?: string; address?: string } = {},
): Promise<OpenGame> {
  const { results, warning } = await readResults(shared.results, shared.game);
  if (warning) notices.show('carried-results', 'warning', warning);
  else notices.dismiss('carried-results');
  return receivedGame(shared.game, { ...shared, ...from, results });
}
