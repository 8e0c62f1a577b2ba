import { readBundle, writeBundle } from '../../formats/bundle';
import { BUNDLE_EXTENSION } from '../../formats/bundle-signature';
import { messageOf } from '../../game/errors';
import { exportFeatures, importFeatures } from '../../video/feature-file';
import { download } from '../download';
import type { Lens } from '../state/lens.svelte';
import { OpenGame } from '../state/open-game.svelte';
import { sharedGameOf, showGames } from './shown-game';

export async function saveBundle(lens: Lens, open: OpenGame): Promise<void> {
  const { video } = open;
  const features = video && (await exportFeatures(video));
  const bundle = await writeBundle({ shared: sharedGameOf(lens, open), features, video });
  download(open.game.title, BUNDLE_EXTENSION, bundle);
}

export async function openBundle(lens: Lens, file: File, signal: AbortSignal): Promise<void> {
  const { shared, features, video } = await readBundle(file);
  try {
    if (video && features) await importFeatures(video, features);
  } catch (error) {
    const text = `The video features in ${file.name} cannot be used, and are computed again. ${messageOf(error)}`;
    lens.notices.show({ key: 'bundle-features', level: 'warning', text });
  }
  signal.throwIfAborted();
  const open = new OpenGame(shared.game, { fileName: file.name });
  open.video = video;
  await showGames(lens, [open], {}, shared.model);
}
