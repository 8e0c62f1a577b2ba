import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { formatBytes } from '../../src/game/wording';
import { download } from '../../src/runtime/download';
import type { Expected } from '../../src/runtime/sha256';

const CACHE = process.env.WEREWOLF_HUB_CACHE ?? resolve(import.meta.dirname, '../../.cache/hub');
const HUB = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
const QUIET_BYTES = 1e7;

export interface Pinned<Name extends string> {
  repository: string;
  revision: string;
  files: Record<Name, Expected>;
}

/** A file of the hub, checked against its pinned hash, and downloaded only once. */
export async function hubFile<Name extends string>(
  pinned: Pinned<Name>,
  name: NoInfer<Name>,
): Promise<Buffer> {
  const { repository, revision, files } = pinned;
  const expected = files[name];
  const path = join(CACHE, expected.sha256);
  if (!existsSync(path)) {
    if (expected.bytes > QUIET_BYTES)
      console.error(`Downloading ${repository} (${formatBytes(expected.bytes)}), once…`);
    const file = await download(new URL(`${HUB}/${repository}/resolve/${revision}/${name}`), { expected });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, new Uint8Array(await file.arrayBuffer()));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}
