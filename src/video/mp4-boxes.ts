import { createFile, MP4BoxBuffer, type ISOFile } from 'mp4box';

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

/** mp4box's reading of one box, given to it as if it were a whole file. */
export async function parseBox(file: Blob, { start, end }: TopBox): Promise<ISOFile> {
  const parsed = createFile();
  parsed.appendBuffer(MP4BoxBuffer.fromArrayBuffer(await file.slice(start, end).arrayBuffer(), 0));
  return parsed;
}
