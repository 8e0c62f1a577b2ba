import { readAnalysisFile } from '../../formats/analysis-file';
import { checkGames, LIMITS } from '../../formats/limits';
import { FormatError, Report } from '../../formats/reading';
import { readLink, type Link } from '../../formats/sharing/link';
import { checkedGame } from '../../formats/sharing/shared-game';
import { fileNameOf } from '../../runtime/download-reply';
import { receivedGame, type Job, type OpenGame } from '../../session';
import { fetchHosted, hostedUrl, isElsewhere } from '../intake';
import { showGames, type ShareNeeds } from './shown-game';

async function gamesOf(link: Link, job: Job): Promise<OpenGame[]> {
  if ('shared' in link) return [receivedGame(link.shared.game, link.shared)];
  const file = await fetchHosted(link.analysis, job, LIMITS.fileBytes);
  try {
    const { games, saved } = readAnalysisFile(JSON.parse(await file.text()), new Report());
    if (games.length === 0) throw new FormatError('It holds no game.');
    checkGames(games);
    return games.map((game) => receivedGame(checkedGame(game), { model: saved?.model }));
  } catch (error) {
    throw (error instanceof FormatError ? error : new FormatError('This is not an analysis file.')).inFile(
      file.name,
    );
  }
}

export async function followLink(needs: ShareNeeds, fragment: string, job: Job): Promise<void> {
  const { hosted, intake, notices, recordings } = needs;
  notices.dismiss('consent');
  const link = await readLink(fragment);
  const videoUrls = link.video ? [hostedUrl(link.video)] : [];

  const work = async (job: Job): Promise<void> => {
    const [first, ...others] = await gamesOf(link, job);
    job.signal.throwIfAborted();
    if (!first) return;
    if (link.video) {
      const origin = { kind: 'address', address: link.video } as const;
      recordings.give(first, { name: fileNameOf(hostedUrl(link.video)), id: null, origin });
    }
    await showGames(needs, [first, ...others], link);
    // The game is now among the viewer's own, and a reload must not add it again.
    if (location.hash === fragment) history.replaceState(null, '', location.pathname + location.search);
  };

  if ('shared' in link || !isElsewhere(hostedUrl(link.analysis))) return work(job);
  const what = link.video ? 'a game and its video' : 'a game';
  hosted.askFirst(what, [hostedUrl(link.analysis), ...videoUrls], () =>
    intake.lane.run({ ...job.order, work }),
  );
}
