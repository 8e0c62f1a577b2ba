import { sha256 } from '../runtime/sha256';

const PROBES = 64;
const PROBE_BYTES = 32_768;

const known = new WeakMap<Blob, Promise<string>>();

async function compute(file: Blob): Promise<string> {
  const step = (file.size - PROBE_BYTES) / (PROBES - 1);
  const starts = Array.from({ length: PROBES }, (_, probe) => Math.round(probe * step));
  const parts = step <= PROBE_BYTES ? [file] : starts.map((start) => file.slice(start, start + PROBE_BYTES));
  return sha256(new Uint8Array(await new Blob([`${file.size}:`, ...parts]).arrayBuffer()));
}

/** Names a video by its size and 2 MB from all over it, so that a renamed or moved copy is known. */
export function fingerprintOf(file: Blob): Promise<string> {
  const fingerprint = known.get(file) ?? compute(file);
  known.set(file, fingerprint);
  fingerprint.catch(() => known.delete(file));
  return fingerprint;
}
