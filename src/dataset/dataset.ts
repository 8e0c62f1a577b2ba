import { readDatasetGames } from '../formats/transcripts/dataset-json';
import { messageOf } from '../game/errors';
import type { Game } from '../game/game';
import type { DownloadOptions } from '../runtime/download';
import { localFiles, type DatasetFiles } from './files';
import { hostedFiles } from './hosted-files';
import {
  DatasetError,
  featuresPath,
  HUB_URL,
  splitPath,
  SPLITS,
  videoPath,
  type Source,
  type Split,
} from './layout';
import type { FeatureArchive } from './published-features';

/** The hub or a mirror, or a folder's files by their path in the dataset. Either can be sent to a worker. */
export type DatasetSource = { url: string } | { files: Map<string, File> };

export const HUB: DatasetSource = { url: HUB_URL };

/** The public dataset, wherever it lies. */
export class Dataset {
  readonly #files: DatasetFiles;

  constructor(source: DatasetSource | DatasetFiles = HUB) {
    if ('url' in source) this.#files = hostedFiles(source.url);
    else if ('place' in source) this.#files = source;
    else
      this.#files = localFiles(
        'the chosen folder',
        async (path) => source.files.get(path.normalize()) ?? null,
      );
  }

  /** A host's name or a folder, for messages. */
  get place(): string {
    return this.#files.place;
  }

  async games(split: Split, signal?: AbortSignal): Promise<Game[]> {
    const games = await this.gamesIfPresent(split, signal);
    if (!games) throw this.#missing(splitPath(split));
    return games;
  }

  /** Null for a split that this copy lacks, as many lack Ego4D's test split. */
  async gamesIfPresent(split: Split, signal?: AbortSignal): Promise<Game[] | null> {
    const path = splitPath(split);
    const text = await (await this.#files.file(path, { signal }))?.text();
    if (text === undefined) return null;
    if (/^\s*</.test(text))
      throw new DatasetError(`${path} in ${this.place} is a web page, not the dataset's file.`);
    try {
      return readDatasetGames(JSON.parse(text));
    } catch (cause) {
      throw new DatasetError(`${path} in ${this.place} cannot be read: ${messageOf(cause)}`, { cause });
    }
  }

  /** Those of `wanted` that this copy has. Having none is an error. */
  async splitsPresent(wanted: readonly Split[] = SPLITS, signal?: AbortSignal): Promise<Map<Split, Game[]>> {
    const present = new Map<Split, Game[]>();
    for (const split of wanted) {
      const games = await this.gamesIfPresent(split, signal);
      if (games) present.set(split, games);
    }
    if (!present.size) throw this.#missing(wanted.map(splitPath).join(' or '));
    return present;
  }

  /** In bytes, without downloading it. Null if there is no such video, and 0 if the server does not say. */
  async videoSize({ origin }: Pick<Game, 'origin'>, signal?: AbortSignal): Promise<number | null> {
    const path = videoPath(origin);
    return path === null ? null : this.#files.size(path, signal);
  }

  async video(game: Pick<Game, 'origin'>, options?: DownloadOptions): Promise<File> {
    const path = videoPath(game.origin);
    if (path === null)
      throw new DatasetError(
        "The dataset has videos for its YouTube games only; Ego4D's need their own licence.",
      );
    const video = await this.videoIfPresent(game, options);
    if (!video) throw this.#missing(path);
    return video;
  }

  /** A download that was stopped or broken goes on from where it was, and by default is then kept. */
  async videoIfPresent({ origin }: Pick<Game, 'origin'>, options?: DownloadOptions): Promise<File | null> {
    const path = videoPath(origin);
    const content = path === null ? null : await this.#largeFile(path, 'the video', options);
    if (path === null || !content) return null;
    // A fixed date, so that the same video is the same file to whatever caches its features.
    return new File([content], path.slice(path.lastIndexOf('/') + 1), { type: 'video/mp4', lastModified: 0 });
  }

  /** As `videoSize`, for the paper's features. */
  publishedFeaturesSize(source: Source, signal?: AbortSignal): Promise<number | null> {
    return this.#files.size(featuresPath(source), signal);
  }

  /** Downloaded and kept as a video is. */
  async publishedFeatures(source: Source, options?: DownloadOptions): Promise<FeatureArchive> {
    const path = featuresPath(source);
    const zip = await this.#largeFile(path, 'the features', options);
    if (!zip) throw this.#missing(path);
    return (await import('./published-features')).openArchive(zip, `${path} in ${this.place}`);
  }

  async #largeFile(path: string, what: string, options?: DownloadOptions): Promise<Blob | null> {
    const content = await this.#files.file(path, { store: 'whole', ...options });
    if (!(await content?.slice(0, 60).text())?.startsWith('version https://git-lfs')) return content;
    throw new DatasetError(
      `${path} in ${this.place} is a Git LFS pointer, not ${what}. Run "git lfs pull" there.`,
    );
  }

  #missing(path: string): DatasetError {
    return new DatasetError(`There is no ${path} in ${this.place}.`);
  }
}
