import { isRecording } from '../../formats/file-kind';
import { LIMITS } from '../../formats/limits';
import { isBundle } from '../../formats/sharing/bundle-signature';
import { readLink, type Link } from '../../formats/sharing/link';
import type { RecordingNote } from '../../game/recording';
import { fileNameOf } from '../../runtime/download-reply';
import type { Job } from '../../session';
import { fetchHosted, glimpse, hostedUrl, isElsewhere } from '../intake';
import { receiveShared } from './receive';
import { goTo, showGames, type ShareNeeds } from './shown-game';

function noteOf(address: string): RecordingNote {
  return { name: fileNameOf(hostedUrl(address)), id: null, origin: { kind: 'address', address } };
}

/** Its first bytes say what it is, whatever it is called. */
async function openHosted(needs: ShareNeeds, address: string, link: Link, job: Job): Promise<void> {
  const { hosted, intake, library, navigation, recordings } = needs;
  const { start = new Blob() } = (await glimpse(address, job)) ?? {};
  const recording = link.video ? noteOf(link.video) : null;
  if (isRecording(new Uint8Array(await start.arrayBuffer()))) {
    recordings.waiting = await hosted.open(noteOf(address), job);
    library.current = null;
    navigation.view = 'game';
    return;
  }
  const file = await fetchHosted(address, job, (await isBundle(start)) ? undefined : LIMITS.fileBytes);
  if (await isBundle(file))
    return (await import('./bundles')).openBundle(needs, file, job, { address, recording, place: link });
  const [first, ...others] = await intake.readHosted(file, { address, recording }, job);
  if (first) await showGames(needs, [first, ...others], link);
}

async function open(needs: ShareNeeds, link: Link, job: Job): Promise<void> {
  if ('analysis' in link) return openHosted(needs, link.analysis, link, job);
  if ('sample' in link) return goTo(needs, await needs.intake.addSample(job), link);
  const game = await receiveShared(needs, link.shared);
  job.signal.throwIfAborted();
  if (link.video) needs.recordings.give(game, noteOf(link.video));
  await showGames(needs, [game], link);
}

export async function followLink(needs: ShareNeeds, fragment: string, job: Job): Promise<void> {
  const { hosted, intake, notices } = needs;
  notices.dismiss('consent');
  const link = await readLink(fragment);
  const videoUrls = link.video ? [hostedUrl(link.video)] : [];

  const work = async (job: Job): Promise<void> => {
    await open(needs, link, job);
    // The game is now among the viewer's own, and a reload must not add it again.
    if (location.hash === fragment) history.replaceState(null, '', location.pathname + location.search);
  };

  if (!('analysis' in link) || !isElsewhere(hostedUrl(link.analysis))) return work(job);
  const what = link.video ? 'a game and its video' : 'a game';
  hosted.askFirst(what, [hostedUrl(link.analysis), ...videoUrls], () =>
    intake.lane.run({ ...job.order, work }),
  );
}
