import { spawnSync } from 'node:child_process';
import { existsSync, openAsBlob, readdirSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../game/errors';
import { moveManifestSchema, type MoveManifest } from '../moves/move-manifest';
import { MANIFEST_NAME, ModelError } from '../runtime/manifest';
import { readManifest, type ModelSource } from '../runtime/model-source';
import { speechManifestSchema } from '../speech/speech-manifest';
import { SpeechModel } from '../speech/speech-model';
import { textManifestSchema, type TextManifest } from '../strategy/text-manifest';
import { TextModel } from '../strategy/text-model';
import { PACKAGE_ROOT, userPath } from './paths';

function shippedFolder(kind: string): string {
  // An installed package has its models only inside the built site.
  const models = join(PACKAGE_ROOT, existsSync(join(PACKAGE_ROOT, 'models')) ? '' : 'dist', 'models');
  const manifest = readdirSync(models)
    .map((name) => join(models, name, MANIFEST_NAME))
    .find((path) => existsSync(path) && JSON.parse(readFileSync(path, 'utf8')).kind === kind);
  const cure =
    kind === 'speech' ? ' In a checkout, “npm run speech” makes one; --speech-model names its folder.' : '';
  if (!manifest) throw new ModelError(`${models} holds no ${kind} model.${cure}`);
  return dirname(manifest);
}

async function sourceAt(path: string): Promise<ModelSource> {
  const names = (await readdir(path, { withFileTypes: true })).filter((entry) => !entry.isDirectory());
  const files = names.map(async ({ name }) => new File([await openAsBlob(join(path, name))], name));
  return { files: await Promise.all(files) };
}

async function openFolder<Result>(
  folder: string | undefined,
  open: (source: ModelSource) => Promise<Result>,
  kind = 'text',
): Promise<Result> {
  const path = folder === undefined ? shippedFolder(kind) : userPath(folder);
  try {
    return await open(await sourceAt(path));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const why = code === 'ENOENT' || code === 'ENOTDIR' ? 'There is no such folder.' : messageOf(cause);
    throw new ModelError(`The model in ${folder ?? path} cannot be used. ${why}`, { cause });
  }
}

/** Without a folder, the shipped model. Either way it has the shipped move model beside it. */
export async function loadTextModel(folder?: string): Promise<TextModel> {
  const shipped = {
    text: await sourceAt(shippedFolder('text')),
    moves: await sourceAt(shippedFolder('moves')),
  };
  const options = { choice: 'wasm', shipped, onWarning: console.error } as const;
  return openFolder(folder, (source) => TextModel.load(source, options));
}

/** A checkout makes the shipped one at first need, from the hub's files. */
export function loadSpeechModel(folder?: string): Promise<SpeechModel> {
  const maker = join(PACKAGE_ROOT, 'scripts/speech/main.ts');
  if (folder === undefined && existsSync(maker))
    spawnSync(process.execPath, ['--import', 'tsx', maker], { cwd: PACKAGE_ROOT, stdio: ['ignore', 2, 2] });
  const load = async (source: ModelSource): Promise<SpeechModel> =>
    SpeechModel.load(source, await readManifest(source, speechManifestSchema), 'wasm');
  return openFolder(folder, load, 'speech');
}

export function loadTextManifest(folder?: string): Promise<TextManifest> {
  return openFolder(folder, (source) => readManifest(source, textManifestSchema));
}

export async function loadMoveManifest(): Promise<MoveManifest> {
  return readManifest(await sourceAt(shippedFolder('moves')), moveManifestSchema);
}
