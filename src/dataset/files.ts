import { DatasetError } from './layout';

export interface Transfer {
  signal?: AbortSignal;
  /** `total` is null when the server does not say. */
  onProgress?: (loaded: number, total: number | null) => void;
  /** Whether a finished download stays in the browser's storage, as it does by default. */
  keep?: boolean;
}

/** Where the dataset's files come from. Each method answers null for a file that is not there. */
export interface DatasetFiles {
  readonly place: string;
  text(path: string, signal?: AbortSignal): Promise<string | null>;
  size(path: string, signal?: AbortSignal): Promise<number | null>;
  large(path: string, transfer: Transfer): Promise<Blob | null>;
}

const DATASET_PATH = /(?:^|\/)((?:Youtube|Ego4D)\/(?:split\/[^/]+\.json|videos\/[^/]+\.mp4))$/;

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
    text: async (path) => (await open(path))?.text() ?? null,
    size: async (path) => (await open(path))?.size ?? null,
    async large(path, { signal, onProgress }) {
      signal?.throwIfAborted();
      const content = await open(path);
      if (content) onProgress?.(content.size, content.size);
      return content;
    },
  };
}

export function folderFiles(files: Map<string, File>): DatasetFiles {
  return localFiles('the chosen folder', (path) => Promise.resolve(files.get(path.normalize()) ?? null));
}
