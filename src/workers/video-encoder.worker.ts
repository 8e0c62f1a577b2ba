import { expose } from 'comlink';
import { messageOf } from '../game/errors';
import type { BackendChoice, BackendStatus } from '../runtime/backend';
import { ModelError } from '../runtime/manifest';
import { readModelFiles, type ModelSource, type OnDownload } from '../runtime/model-source';
import { CropEncoder } from '../video/encoder';
import type { Picture } from '../video/picture';
import type { VideoManifest } from '../video/video-manifest';

let encoder: CropEncoder | undefined;

const api = {
  async load(
    { source, manifest, choice }: { source: ModelSource; manifest: VideoManifest; choice: BackendChoice },
    onDownload: OnDownload,
    onBackend: (status: BackendStatus) => void,
  ): Promise<void> {
    const files = await readModelFiles(source, manifest.files, onDownload);
    try {
      encoder = await CropEncoder.open(manifest, files.encoder, {
        choice,
        onBackend: (status) => onBackend(status),
      });
    } catch (error) {
      throw new ModelError(
        `The video encoder ${manifest.id} did not start: ${messageOf(error).replace(/\.$/, '')}.`,
      );
    }
  },

  encode(clip: Picture[]): Promise<Float32Array> {
    if (!encoder) throw new ModelError('The video encoder has not been loaded.');
    return encoder.encode(clip);
  },
};

export type EncoderApi = typeof api;
expose(api);
