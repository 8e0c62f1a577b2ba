const [SLICE, IDR_SLICE] = [1, 5];
/** Set in reference frames and in parameter sets. */
const REFERENCE_BITS = 0x60;

const typeOf = (header: number): number => header & 0x1f;

/** The first byte of each unit in a sample. There are none unless the track is H.264. */
function headersOf(sample: Uint8Array, { codec, description }: VideoDecoderConfig): number[] {
  if (!codec.startsWith('avc')) return [];
  const lengthBytes = (((description as Uint8Array)[4] ?? 0) & 3) + 1;
  const headers = [];
  for (let unit = lengthBytes; unit < sample.length;) {
    headers.push(sample[unit] ?? 0);
    unit += sample.subarray(unit - lengthBytes, unit).reduce((size, byte) => size * 256 + byte) + lengthBytes;
  }
  return headers;
}

/** Whether a sync sample stands alone. An open GOP's are only recovery points. */
export function isIdr(sample: Uint8Array, config: VideoDecoderConfig): boolean {
  return headersOf(sample, config).some((header) => typeOf(header) === IDR_SLICE);
}

/** Whether no other frame needs this one. */
export function isDisposable(sample: Uint8Array, config: VideoDecoderConfig): boolean {
  const headers = headersOf(sample, config);
  return (
    headers.some((header) => typeOf(header) === SLICE) && !headers.some((header) => header & REFERENCE_BITS)
  );
}
