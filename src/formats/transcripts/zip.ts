import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS } from '../limits';
import { FormatError } from '../reading';

/** Small, because a chunk can unpack to a thousand times its size before it is counted. */
const CHUNK_BYTES = 16_384;

function refuseIfTooBig(unpacked: number): void {
  if (unpacked <= LIMITS.unpackedBytes) return;
  throw new FormatError(`It unpacks to more than the limit of ${LIMITS.unpackedBytes / 1e6} MB.`);
}

function orRefuse<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof FormatError
      ? error
      : new FormatError('The file is damaged or cut short: it cannot be unpacked.');
  }
}

/** The unpacked size that the archive declares for each of its files. */
export function listZip(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  orRefuse(() => unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) }));
  return sizes;
}

/** The wanted files as text. Declared sizes can be wrong, so the bytes are counted as they come out too. */
export function unzipTexts(bytes: Uint8Array, isWanted: (name: string) => boolean): Map<string, string> {
  const wanted = [...listZip(bytes)].filter(([name]) => isWanted(name));
  refuseIfTooBig(wanted.reduce((sum, [, size]) => sum + size, 0));
  const texts = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      refuseIfTooBig((unpacked += chunk.length));
      text += decoder.decode(chunk, { stream: !final });
      if (final) texts.set(file.name, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  return orRefuse(() => {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
    if (texts.size < wanted.length) throw new Error('A listed file is missing');
    return texts;
  });
}
