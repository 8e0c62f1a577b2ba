import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CLUTTER, FOLDER_NOTES } from '../formats/folder-clutter';
import { TIDY_FILES } from '../formats/tidy/tidy-files';
import { userPath } from './paths';

const RECORDING = /\.(?:wav|mp[34]|m4[av]|mov|mkv|webm|og[gv]|opus|flac|aac|avi)$/i;

const collator = new Intl.Collator('en', { numeric: true });

/** `game.wav` beside `game.srt` or `game.transcript.vtt` is the same game. */
function hasTranscript(name: string, names: readonly string[]): boolean {
  const stem = name.replace(RECORDING, '.');
  return stem !== name && names.some((other) => other.startsWith(stem) && !RECORDING.test(other));
}

async function filesUnder(
  folder: string,
  skipped: ReadonlySet<string>,
  onFault: (path: string, error: unknown) => void,
): Promise<string[]> {
  const entries = await readdir(userPath(folder), { withFileTypes: true }).catch(
    (error: unknown) => (onFault(folder, error), []),
  );
  const names = entries.map(({ name }) => name);
  const holdsTables = TIDY_FILES.every((name) => names.includes(name));
  const files: string[] = [];
  for (const entry of entries.sort((one, other) => collator.compare(one.name, other.name))) {
    const [{ name }, path] = [entry, join(folder, entry.name)];
    if (
      CLUTTER.test(name) ||
      FOLDER_NOTES.test(name) ||
      skipped.has(resolve(userPath(path))) ||
      (holdsTables && TIDY_FILES.includes(name))
    )
      continue;
    if (entry.isDirectory()) files.push(...(await filesUnder(path, skipped, onFault)));
    else if ((entry.isFile() || entry.isSymbolicLink()) && !hasTranscript(name, names)) files.push(path);
  }
  return files;
}

/** With each folder replaced by the files under it, in the order of their names. `skipped` has absolute paths. */
export async function filesIn(
  paths: readonly string[],
  skipped: readonly string[],
  onFault: (path: string, error: unknown) => void,
): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    // What is wrong with any other path is told when it is opened.
    const kind = await stat(userPath(path)).catch(() => null);
    files.push(...(kind?.isDirectory() ? await filesUnder(path, new Set(skipped), onFault) : [path]));
  }
  return files;
}
