import { readAnalysisFile } from '../../formats/analysis-file';
import { isVideo, SIGNATURE_BYTES } from '../../formats/file-kind';
import { checkCount, LIMITS } from '../../formats/limits';
import { readLink, type Link } from '../../formats/link';
import { FormatError, Report } from '../../formats/reading';
import { checkedGame } from '../../formats/shared-game';
import type { ModelRecord } from '../../game/analysis';
import type { Game } from '../../game/game';
import type { Lens } from '../state/lens.svelte';
import { OpenGame } from '../state/open-game.svelte';
import { fetchHosted, hostedUrl, isElsewhere } from './hosted-file';
import type { Job, Receiving } from './receiving.svelte';
import { showGames } from './shown-game';
import { videoAddresses } from './video-addresses';

const CONSENT = 'link-consent';

async function gamesOf(link: Link, job: Job): Promise<{ games: Game[]; model?: ModelRecord }> {
  if ('shared' in link) return { games: [link.shared.game], model: link.shared.model };
  const file = await fetchHosted(hostedUrl(link.analysis), job, LIMITS.fileBytes);
  try {
    const { games, saved } = readAnalysisFile(JSON.parse(await file.text()), new Report());
    if (games.length === 0) throw new FormatError('It holds no game.');
    checkCount(games.length, LIMITS.games, 'game');
    return { games: games.map(checkedGame), model: saved?.model };
  } catch (error) {
    throw (error instanceof FormatError ? error : new FormatError('This is not an analysis file.')).inFile(
      file.name,
    );
  }
}

async function fetchVideo(open: OpenGame, address: string, job: Job): Promise<void> {
  const video = await fetchHosted(hostedUrl(address), job);
  if (!isVideo(new Uint8Array(await video.slice(0, SIGNATURE_BYTES).arrayBuffer()))) {
    throw new FormatError(`${video.name} is not a video.`);
  }
  videoAddresses.set(video, address);
  open.video = video;
}

/** No request goes to another host before the viewer agrees to it. */
function askFirst({ notices }: Lens, what: string, urls: URL[], go: () => void): void {
  const hosts = [...new Set(urls.filter(isElsewhere).map(({ host }) => host))].join(' and ');
  const run = (): void => {
    notices.dismiss(CONSENT);
    go();
  };
  const text = `This link wants to download ${what} from ${hosts}, which would learn your network address.`;
  notices.show({ key: CONSENT, level: 'warning', text, action: { label: `Download from ${hosts}`, run } });
}

export async function followLink(
  lens: Lens,
  receiving: Receiving,
  fragment: string,
  job: Job,
): Promise<void> {
  lens.notices.dismiss(CONSENT);
  const link = await readLink(fragment);
  const videoUrls = link.video ? [hostedUrl(link.video)] : [];

  const open = async (job: Job, agreed: boolean): Promise<void> => {
    const { games, model } = await gamesOf(link, job);
    job.signal.throwIfAborted();
    const opened = games.map((game) => new OpenGame(game));
    await showGames(lens, opened, link, model);
    // The game is now among the viewer's own, and a reload must not add it again.
    if (location.hash === fragment) history.replaceState(null, '', location.pathname + location.search);
    const [[shown], { video }] = [opened, link];
    if (!shown || !video) return;
    const addVideo = (): void =>
      void receiving.run('The game is open, but its video is not.', (job) => fetchVideo(shown, video, job));
    if (agreed || !videoUrls.some(isElsewhere)) addVideo();
    else askFirst(lens, 'its video', videoUrls, addVideo);
  };

  if ('shared' in link || !isElsewhere(hostedUrl(link.analysis))) return open(job, false);
  askFirst(
    lens,
    link.video ? 'a game and its video' : 'a game',
    [hostedUrl(link.analysis), ...videoUrls],
    () => {
      void receiving.run('The link cannot be opened.', (job) => open(job, true));
    },
  );
}
