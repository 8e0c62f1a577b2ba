import { saveFile } from '../../controls/save-file';
import { readBundle, writeBundle } from '../../formats/sharing/bundle';
import { BUNDLE_EXTENSION } from '../../formats/sharing/bundle-signature';
import type { Place, SharedGame } from '../../formats/sharing/shared-game';
import { LensError, messageOf } from '../../game/errors';
import type { Job, OpenGame, Recordings } from '../../session';
import { exportFeatures, importFeatures } from '../../video/feature-file';
import type { Hosting } from '../intake';
import { receiveShared } from './receive';
import { showGames, type ShareNeeds } from './shown-game';

export async function saveBundle(
  recordings: Recordings,
  { open, shared, place }: { open: OpenGame; shared: SharedGame; place: Place },
  job: Job,
): Promise<void> {
  const recording = open.recording && (await recordings.whole(open.recording, job));
  const features = recording && !recording.info.soundOnly ? await exportFeatures(recording.file) : null;
  const bundle = await writeBundle({ shared, features, video: recording?.file ?? null, place });
  saveFile(open.game.title, BUNDLE_EXTENSION, bundle);
}

/** What a link that names a bundle says counts before what the bundle says. */
export async function openBundle(
  needs: ShareNeeds,
  file: File,
  { signal }: Job,
  link?: Hosting & { place: Place },
): Promise<void> {
  const { notices, recordings } = needs;
  const {
    shared,
    features,
    video,
    place = {},
  } = await readBundle(file).catch((cause: unknown) => {
    throw new LensError(`${file.name} cannot be opened. ${messageOf(cause)}`, { cause });
  });
  try {
    if (video && features) await importFeatures(video, features);
  } catch (error) {
    const text = `The video features in ${file.name} cannot be used, and are computed again. ${messageOf(error)}`;
    notices.show('bundle-features', 'warning', text);
  }
  const open = await receiveShared(needs, shared, { fileName: file.name, address: link?.address });
  const linksMoment = link?.place.time !== undefined || link?.place.utterance !== undefined;
  const start = { ...(linksMoment ? link.place : place), view: link?.place.view ?? place.view };
  try {
    if (link?.recording) recordings.give(open, link.recording);
    else if (video)
      recordings.give(open, await recordings.open(video, signal, { kind: 'bundle', name: file.name }));
  } finally {
    // The game opens even if this browser refuses its video.
    if (!signal.aborted) await showGames(needs, [open], start);
  }
}
