import { FormatError, type Report } from './reading';

const SAMPLE_BYTES = 4096;
/** Byte order marks, the DOS end-of-file mark, a terminal's colours, and the fence around text copied from a chat. */
const WRAPPING = /^\ufeff+|\cZ$|\p{Cc}(?<!\s)\[[\d;]{1,20}m|^```\w*$/gmu;

function utf16Encoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, spaces and digits give it away: every other byte is zero.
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

function decodeEightBit(bytes: Uint8Array, report: Report): string {
  const text = new TextDecoder().decode(bytes);
  const damaged = count(text, /\ufffd/g);
  if (damaged === 0) return text;
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || count(text, /[\u0080-\ufffc]/g) > damaged || isUtf8(bytes)) {
    report.warn('Some characters are damaged in the file, and are shown as \ufffd.');
    return text;
  }
  // Without `stream`, some Node releases decode as Latin-1, which has no curly quotes.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  if (/[\u00c0-\u00ff]{4}/.test(western)) {
    report.warn(
      'The file is not UTF-8 and was read as Windows-1252. If its letters look wrong, save it as UTF-8.',
    );
  }
  return western;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Text with `\n` line ends and no byte order mark, from UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const wide = utf16Encoding(bytes);
  const decoded = wide ? new TextDecoder(wide).decode(bytes) : decodeEightBit(bytes, report);
  const text = decoded.replace(/\r\r\n|\r\n?/g, '\n').replace(WRAPPING, '');
  const sample = text.slice(0, SAMPLE_BYTES).replace(/\s/g, ' ');
  if (!text.startsWith('WEBVTT') && count(sample, /\p{Cc}/gu) > Math.max(1, sample.length / 50)) {
    throw new FormatError('This is neither a transcript nor a video: it holds binary data, not text.');
  }
  return text;
}
