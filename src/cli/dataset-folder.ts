import { existsSync, openAsBlob, statSync } from 'node:fs';
import { join } from 'node:path';
import { Dataset, HUB } from '../dataset/dataset';
import { localFiles } from '../dataset/files';
import { DatasetError } from '../dataset/layout';
import { userPath } from './paths';

/** `place` is what `--dataset` says: a folder or a mirror's address. Then WEREWOLF_DATASET, then the hub. */
export function openDataset(place = process.env.WEREWOLF_DATASET): Dataset {
  if (!place) return new Dataset(HUB);
  if (/^https?:\/\//.test(place)) return new Dataset({ url: place });
  const folder = userPath(place);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new DatasetError(`${place} is not a folder. Name the one that holds Youtube/ and Ego4D/.`);
  }
  return new Dataset(
    localFiles(place, async (path) =>
      existsSync(join(folder, path)) ? openAsBlob(join(folder, path)) : null,
    ),
  );
}
