import { publishedSourceOf } from '../../fusion/binding';
import type { HeadFile } from '../../fusion/head-file';
import { messageOf } from '../../game/errors';
import { isSameRecording, SAMPLE_RECORDING } from '../../game/recording';
import { SHIPPED_MODELS, shippedSource, type OpenGame, type Playable } from '../../session';

const SNIFFED_BYTES = 2000;

export interface HeadEntry {
  key: string;
  name: string;
  bytes: number;
  /** The head file, as it is exported. */
  text: string;
  shipped: boolean;
  /** Null if the file cannot be read; `fault` then says why. */
  head: HeadFile | null;
  fault: string | null;
}

/** A head that cannot be read is still listed, so that it can be exported or deleted. */
export async function entryOf(key: string, name: string, text: string, shipped = false): Promise<HeadEntry> {
  const { readHead } = await import('../../fusion/head-file');
  const entry = { key, name, text, shipped, bytes: new Blob([text]).size };
  try {
    return { ...entry, head: readHead(text, name), fault: null };
  } catch (error) {
    return { ...entry, head: null, fault: messageOf(error) };
  }
}

/** The heads that come with the site for any game, or those for one recording. */
export function shippedEntries(recording?: string): Promise<HeadEntry[]> {
  const heads = SHIPPED_MODELS.filter(({ kind, onlyFor }) => kind === 'fusion' && onlyFor === recording);
  return Promise.all(
    heads.map(async ({ folder, name }) => {
      const key = `models/${folder}`;
      try {
        const { download } = await import('../../runtime/download');
        const file = await download(new URL('manifest.json', shippedSource(folder).url));
        return await entryOf(key, name, await file.text(), true);
      } catch (error) {
        const fault = `${messageOf(error)} Reload the page to try again.`;
        return { key, name, text: '', bytes: 0, shipped: true, head: null, fault };
      }
    }),
  );
}

/** Without fetching anything. Of streams, which have no identity yet, only the sample's can have one. */
export function hasShippedHead(recording: Playable): boolean {
  const isFor = (id: string): boolean =>
    recording.id ? id === recording.id : isSameRecording(recording, SAMPLE_RECORDING);
  return SHIPPED_MODELS.some(({ onlyFor }) => onlyFor && isFor(onlyFor));
}

/** Whether a head is made for a game. Without one, whether it is made for more than one. */
export function serves({ head }: HeadEntry, open: OpenGame | null): boolean {
  if (!head) return false;
  if (head.onlyFor) return head.onlyFor === open?.attached?.id;
  const source = publishedSourceOf(head);
  return !source || !open || source === open.game.origin?.source;
}

/** By its first bytes, whatever its name. */
export async function looksLikeHead(file: File): Promise<boolean> {
  const start = await file.slice(0, SNIFFED_BYTES).text();
  return /^\s*\{/.test(start) && /"kind"\s*:\s*"fusion"/.test(start);
}
