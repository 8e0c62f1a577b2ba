const EBML_ID = 0x1a45dfa3;
const SEGMENT_ID = 0x18538067;
const ID_BYTES = 4;
const HEADER_BYTES = 256;

/** Where the element at `start` ends; null if it is another element, or was written without its size. */
function endOf(bytes: DataView, start: number, id: number): number | null {
  const sizeStart = start + ID_BYTES;
  if (sizeStart + 8 > bytes.byteLength || bytes.getUint32(start) !== id) return null;
  // The first byte's leading zeros say how many more bytes the size takes.
  const length = Math.clz32(bytes.getUint8(sizeStart)) - 23;
  const allOnes = (1n << BigInt(7 * length)) - 1n;
  const size = (bytes.getBigUint64(sizeStart) >> BigInt(64 - 8 * length)) & allOnes;
  return size === allOnes ? null : sizeStart + length + Number(size);
}

/** Whether this is a WebM or Matroska file that is shorter than its header says. A video element does not tell. */
export async function isTruncatedMatroska(file: Blob): Promise<boolean> {
  const bytes = new DataView(await file.slice(0, HEADER_BYTES).arrayBuffer());
  const segmentStart = endOf(bytes, 0, EBML_ID);
  return segmentStart !== null && (endOf(bytes, segmentStart, SEGMENT_ID) ?? 0) > file.size;
}
