import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { FormatError, type Report } from '../reading';

const SAMPLE_BYTES = 4096;
/** Byte order marks, the DOS end-of-file mark, a terminal's colours, and the fence around text copied from a chat. */
const WRAPPING = /^\ufeff+|\cZ$|\p{Cc}(?<!\s)\[[\d;]{1,20}m|^```\w*$/gmu;

/** Spaces and digits give UTF-16 away, even without a byte order mark: every other byte is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | null {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 10 || Math.min(even, odd) > Math.max(even, odd) / 10) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

// No small detector tells damaged UTF-8 from Windows-1252, or knows UTF-16 without a mark.
function decode(bytes: Uint8Array, report: Report): string {
  const declared = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes);
  const text = legacyHookDecode(bytes, declared ?? 'utf-8');
  const damaged = count(text, /\ufffd/g);
  if (damaged === 0 || declared?.startsWith('utf-16')) return text;
  // Replacing a stray byte lengthens the text, so equal lengths mean that the file itself holds \ufffd.
  const wasSavedDamaged = new TextEncoder().encode(text).length === bytes.length;
  if (declared || wasSavedDamaged || count(text, /[\u0080-\ufffc]/g) > damaged) {
    report.warn('Some characters are damaged in the file, and are shown as \ufffd.');
    return text;
  }
  const western = legacyHookDecode(bytes, 'windows-1252');
  if (/[\u00c0-\u00ff]{4}/.test(western)) {
    report.warn(
      'The file is not UTF-8 and was read as Windows-1252. If its letters look wrong, save it as UTF-8.',
    );
  }
  return western;
}

/** Text with `\n` line ends and no byte order mark, from UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const decoded = decode(bytes, report);
  const text = decoded.replace(/\r\r\n|\r\n?/g, '\n').replace(WRAPPING, '');
  // CHAT sets its times between control characters.
  const sample = text.slice(0, SAMPLE_BYTES).replace(/\s/g, ' ');
  if (
    !/^\s*(?:WEBVTT|@UTF8|@Begin)/.test(text) &&
    count(sample, /\p{Cc}/gu) > Math.max(1, sample.length / 50)
  ) {
    throw new FormatError('This is neither a transcript nor a video: it holds binary data, not text.');
  }
  return text;
}
