import type { DownloadOptions } from '../runtime/download';
import { DatasetError } from './layout';

/** Where the dataset's files come from. Each method answers null for a file that is not there. */
export interface DatasetFiles {
  readonly place: string;
  size(path: string, signal?: AbortSignal): Promise<number | null>;
  file(path: string, options: DownloadOptions): Promise<Blob | null>;
}

const DATASET_PATH =
  /(?:^|\/)((?:Youtube|Ego4D)\/(?:split\/[^/]+\.json|videos\/[^/]+\.mp4|mvit_24_k400_features\.zip))$/;

/** From a folder input's files. The folder may be the dataset's, one above it, or just `Youtube` or `Ego4D`. */
export function folderSource(chosen: Iterable<File>): { files: Map<string, File> } {
  const files = new Map<string, File>();
  for (const file of chosen) {
    const path = DATASET_PATH.exec(file.webkitRelativePath)?.[1];
    // macOS may hand over accented names decomposed.
    if (path) files.set(path.normalize(), file);
  }
  if (![...files.keys()].some((path) => path.endsWith('.json'))) {
    throw new DatasetError(
      'That folder is not the dataset: it has no Youtube/split or Ego4D/split with JSON files.',
    );
  }
  return { files };
}

/** For files that are already on this machine. */
export function localFiles(place: string, open: (path: string) => Promise<Blob | null>): DatasetFiles {
  return {
    place,
    size: async (path) => (await open(path))?.size ?? null,
    async file(path, { signal, onProgress }) {
      signal?.throwIfAborted();
      const content = await open(path);
      if (content) onProgress?.(content.size, content.size);
      return content;
    },
  };
}
