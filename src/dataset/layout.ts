import { LensError } from '../game/errors';
import type { DatasetOrigin } from '../game/game';

export class DatasetError extends LensError {
  override name = 'DatasetError';
}

export const HUB_PAGE = 'https://huggingface.co/datasets/bolinlai/Werewolf-Among-Us';
export const HUB_URL = `${HUB_PAGE}/resolve/main/`;

export type Source = DatasetOrigin['source'];
export const SOURCES: readonly Source[] = ['Youtube', 'Ego4D'];
export const SOURCE_NAMES: Record<Source, string> = { Youtube: 'YouTube', Ego4D: 'Ego4D' };

export const SPLITS = [
  'Youtube/train',
  'Youtube/val',
  'Youtube/test',
  'Ego4D/train',
  'Ego4D/val',
  'Ego4D/test',
  'Ego4D/avalon',
] as const;
export type Split = (typeof SPLITS)[number];

export function isSplit(name: string): name is Split {
  return (SPLITS as readonly string[]).includes(name);
}

export function splitPath(split: Split): string {
  return `${split.replace('/', '/split/')}.json`;
}

/** Null for Ego4D, whose videos need their own licence and are not in the dataset. */
export function videoPath(origin: DatasetOrigin | undefined): string | null {
  if (origin?.source !== 'Youtube' || !origin.videoName) return null;
  return `Youtube/videos/${origin.videoName}_${origin.gameId}.mp4`;
}

export function featuresPath(source: Source): string {
  return `${source}/mvit_24_k400_features.zip`;
}

/** A game's file among its source's published features. */
export function featureFileName({ videoName, recordingId, gameId }: DatasetOrigin): string {
  return `${videoName ?? recordingId}_${gameId}.npy`.normalize();
}

/** A mirror's address as a person types it, with or without its last slash. */
export function datasetAddress(address: string): URL {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new DatasetError(`"${address}" is not a web address. It should begin with https:// or http://.`);
  }
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}

/** The same for two copies of one game, and for no other. */
export function originKey({ source, recordingId, videoName, gameId }: DatasetOrigin): string {
  return [source, recordingId, videoName ?? '', gameId].join('/');
}
