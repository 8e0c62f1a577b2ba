import { createFile, MP4BoxBuffer, type ISOFile } from 'mp4box';

const SLICE_BYTES = 1 << 20;
const LONGEST_HEADER = 16;
const FIRST_BOXES = ['ftyp', 'moov', 'mdat', 'free', 'skip', 'wide', 'styp'];

export interface TopBox {
  type: string;
  start: number;
  /** Past the file's end if the box is cut short. */
  end: number;
}

/** Walks the top-level boxes by their headers alone, so that none is read only to be skipped. */
export async function* topBoxes(file: Blob): AsyncGenerator<TopBox> {
  for (let start = 0; start + 8 <= file.size;) {
    const header = new DataView(await file.slice(start, start + LONGEST_HEADER).arrayBuffer());
    const type = String.fromCharCode(...new Uint8Array(header.buffer, 4, 4));
    let size = header.getUint32(0) || file.size - start;
    if (size === 1 && header.byteLength === LONGEST_HEADER) size = Number(header.getBigUint64(8));
    if (size < 8 || !/^[ -~]{4}$/.test(type) || (start === 0 && !FIRST_BOXES.includes(type))) return;
    yield { type, start, end: start + size };
    start += size;
  }
}

/** mp4box's reading of some boxes, given to it as if they were a whole file. It lists no track's samples yet. */
export async function parseBoxes(file: Blob, boxes: TopBox[]): Promise<ISOFile> {
  const bytes = await new Blob(boxes.map(({ start, end }) => file.slice(start, end))).arrayBuffer();
  const parsed = createFile();
  if (parsed.checkBuffer(MP4BoxBuffer.fromArrayBuffer(bytes, 0))) parsed.parse();
  return parsed;
}

/** Gives samples' bytes, with one read of the file for many that are near each other. */
export function sliceReader(file: Blob): (range: { start: number; end: number }) => Promise<Uint8Array> {
  let slice = { start: 0, bytes: new Uint8Array() };
  return async ({ start, end }) => {
    if (start < slice.start || end > slice.start + slice.bytes.length) {
      const bytes = await file.slice(start, Math.max(end, start + SLICE_BYTES)).arrayBuffer();
      slice = { start, bytes: new Uint8Array(bytes) };
    }
    return slice.bytes.subarray(start - slice.start, end - slice.start);
  };
}
