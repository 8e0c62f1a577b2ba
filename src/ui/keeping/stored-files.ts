import { clearDownloads, keptDownloadBytes } from '../../storage/downloads';
import { clearFeatureCache, featureCacheBytes } from '../../storage/feature-cache';
import { deleteModelFile, listModelFiles } from '../../storage/model-files';
import { SHIPPED_MODELS } from '../shipped-models';

/** Something kept only to save time: it is fetched or computed again when needed. */
export interface StoredFiles {
  name: string;
  bytes: number;
  delete: () => Promise<unknown>;
}

function modelOf(sha256: string): string {
  const model = SHIPPED_MODELS.find(({ files }) =>
    Object.values(files).some((file) => file.sha256 === sha256),
  );
  return model ? `Model files: ${model.name}` : 'Model files of other releases';
}

async function storedModels(): Promise<StoredFiles[]> {
  const files = await listModelFiles().catch(() => []);
  return [...new Set(files.map(({ sha256 }) => modelOf(sha256)))].map((name) => {
    const own = files.filter(({ sha256 }) => modelOf(sha256) === name);
    const bytes = own.reduce((sum, file) => sum + file.bytes, 0);
    return { name, bytes, delete: () => Promise.all(own.map(deleteModelFile)) };
  });
}

export async function listStoredFiles(): Promise<StoredFiles[]> {
  return [
    ...(await storedModels()),
    { name: 'Video features', bytes: await featureCacheBytes(), delete: clearFeatureCache },
    { name: 'Videos downloaded from the dataset', bytes: await keptDownloadBytes(), delete: clearDownloads },
  ].filter(({ bytes }) => bytes > 0);
}
