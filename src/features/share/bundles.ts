import { saveFile } from '../../controls/save-file';
import { readBundle, writeBundle } from '../../formats/sharing/bundle';
import { BUNDLE_EXTENSION } from '../../formats/sharing/bundle-signature';
import type { Place } from '../../formats/sharing/shared-game';
import { LensError, messageOf } from '../../game/errors';
import { receivedGame, type Job, type OpenGame, type Results } from '../../session';
import { exportFeatures, importFeatures } from '../../video/feature-file';
import { sharedGameOf, showGames, type ShareNeeds } from './shown-game';

export async function saveBundle(results: Results, open: OpenGame, place: Place): Promise<void> {
  const video = open.recording?.file ?? null;
  const features = open.video && (await exportFeatures(open.video.file));
  const bundle = await writeBundle({ shared: sharedGameOf(results, open), features, video, place });
  saveFile(open.game.title, BUNDLE_EXTENSION, bundle);
}

export async function openBundle(needs: ShareNeeds, file: File, { signal }: Job): Promise<void> {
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
  const open = receivedGame(shared.game, { ...shared, fileName: file.name });
  try {
    if (video)
      recordings.give(open, await recordings.open(video, signal, { kind: 'bundle', name: file.name }));
  } finally {
    // The game opens even if this browser refuses its video.
    if (!signal.aborted) await showGames(needs, [open], place);
  }
}
