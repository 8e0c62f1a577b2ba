import { SHIPPED_MODELS, type StoredItem } from '../../session';
import { clearDownloads, keptDownloadBytes } from '../../storage/downloads';
import { deleteModelFile, listModelFiles } from '../../storage/model-cache';

function modelOf(sha256: string): string {
  const model = SHIPPED_MODELS.find(({ files }) =>
    Object.values(files).some((file) => file.sha256 === sha256),
  );
  return model ? `Model files: ${model.name}` : 'Model files of other releases';
}

export async function storedFiles(): Promise<StoredItem[]> {
  const files = await listModelFiles();
  const models = [...new Set(files.map(({ sha256 }) => modelOf(sha256)))].map((name) => {
    const own = files.filter(({ sha256 }) => modelOf(sha256) === name);
    const bytes = own.reduce((sum, file) => sum + file.bytes, 0);
    return { name, bytes, delete: () => Promise.all(own.map(deleteModelFile)) };
  });
  const bytes = await keptDownloadBytes('unfinished');
  return [...models, { name: 'Unfinished downloads', bytes, delete: () => clearDownloads('unfinished') }];
}
