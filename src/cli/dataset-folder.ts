import { existsSync, openAsBlob, statSync } from 'node:fs';
import { join } from 'node:path';
import { Dataset, HUB } from '../dataset/dataset';
import { localFiles } from '../dataset/files';
import { DatasetError, type Split } from '../dataset/layout';
import type { Game } from '../game/game';

/** `place` is what `--dataset` says: a folder or a mirror's address. Then WEREWOLF_DATASET, then the hub. */
export function openDataset(place = process.env.WEREWOLF_DATASET): Dataset {
  if (!place) return new Dataset(HUB);
  if (/^https?:\/\//.test(place)) return new Dataset({ url: place });
  if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) {
    throw new DatasetError(`${place} is not a folder. Name the one that holds Youtube/ and Ego4D/.`);
  }
  return new Dataset(
    localFiles(place, async (path) => (existsSync(join(place, path)) ? openAsBlob(join(place, path)) : null)),
  );
}

export async function loadSplit(split: Split, place?: string): Promise<Game[]> {
  return openDataset(place).games(split);
}
