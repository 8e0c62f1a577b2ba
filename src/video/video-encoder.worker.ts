import { expose } from 'comlink';
import { messageOf } from '../game/errors';
import { bitmapsIn, type Frame, type Picture } from '../media/picture';
import { ModelError } from '../runtime/manifest';
import type { ModelWorker } from '../runtime/model-client';
import { readModelFiles } from '../runtime/model-source';
import { tapped } from '../runtime/tap';
import { VideoEncoder } from './encoder';
import type { Seen } from './pooling';
import type { Appetite } from './sights';
import type { VideoManifest } from './video-manifest';

let encoder: VideoEncoder | undefined;

const load: ModelWorker<VideoManifest>['load'] = async (
  source,
  manifest,
  choice,
  { onDownload, onBackend },
) => {
  const { encoder: own, tap } = manifest.files;
  const files = await readModelFiles(source, { encoder: own }, onDownload);
  const graph = tap
    ? await tapped(files.encoder, (await readModelFiles(source, { tap })).tap)
    : files.encoder;
  try {
    encoder = await VideoEncoder.open(manifest, graph, { choice, onBackend });
  } catch (error) {
    throw new ModelError(
      `The video encoder ${manifest.id} did not start: ${messageOf(error).replace(/\.$/, '')}.`,
    );
  }
};

function loaded(): VideoEncoder {
  if (!encoder) throw new ModelError('The video encoder has not been loaded.');
  return encoder;
}

const api = {
  load,
  appetite: (): Appetite => loaded().appetite,
  encode: (clip: Picture[]): Promise<Float32Array> => loaded().encode(clip),
  see: (frames: Frame[]): Promise<Seen[]> =>
    loaded()
      .see(frames)
      .finally(() => bitmapsIn(frames).forEach((bitmap) => bitmap.close())),
};

export type EncoderApi = typeof api;
expose(api);
