import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../game/errors';
import { ModelError } from '../runtime/manifest';
import { readManifest, type ModelSource } from '../runtime/model-source';
import { textManifestSchema, type TextManifest } from '../strategy/text-manifest';
import { TextModel } from '../strategy/text-model';
import { shippedModelFolder, userPath } from './paths';

async function openFolder<Result>(
  folder: string | undefined,
  open: (source: ModelSource) => Promise<Result>,
): Promise<Result> {
  const path = folder === undefined ? shippedModelFolder('strategy') : userPath(folder);
  try {
    const names = (await readdir(path, { withFileTypes: true })).filter((entry) => !entry.isDirectory());
    const files = await Promise.all(
      names.map(async ({ name }) => new File([await readFile(join(path, name))], name)),
    );
    return await open({ files });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const why = code === 'ENOENT' || code === 'ENOTDIR' ? 'There is no such folder.' : messageOf(cause);
    throw new ModelError(`The model in ${folder ?? path} cannot be used. ${why}`, { cause });
  }
}

/** Without a folder, the shipped model. */
export function loadTextModel(folder?: string): Promise<TextModel> {
  return openFolder(folder, (source) => TextModel.load(source, { choice: 'wasm' }));
}

export function loadTextManifest(folder?: string): Promise<TextManifest> {
  return openFolder(folder, (source) => readManifest(source, textManifestSchema));
}
