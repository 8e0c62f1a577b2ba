import { expose } from 'comlink';
import { messageOf } from '../game/errors';
import type { Picture } from '../media/picture';
import { ModelError } from '../runtime/manifest';
import type { ModelWorker } from '../runtime/model-client';
import { readModelFiles } from '../runtime/model-source';
import { CropEncoder } from './encoder';
import type { VideoManifest } from './video-manifest';

let encoder: CropEncoder | undefined;

const load: ModelWorker<VideoManifest>['load'] = async (
  source,
  manifest,
  choice,
  { onDownload, onBackend },
) => {
  const files = await readModelFiles(source, manifest.files, onDownload);
  try {
    encoder = await CropEncoder.open(manifest, files.encoder, { choice, onBackend });
  } catch (error) {
    throw new ModelError(
      `The video encoder ${manifest.id} did not start: ${messageOf(error).replace(/\.$/, '')}.`,
    );
  }
};

const api = {
  load,

  encode(clip: Picture[]): Promise<Float32Array> {
    if (!encoder) throw new ModelError('The video encoder has not been loaded.');
    return encoder.encode(clip);
  },
};

export type EncoderApi = typeof api;
expose(api);
