import { SOUND_SIGNATURE } from '../media/sound-signature';

/** Enough for three packets of an MPEG transport stream. */
export const SIGNATURE_BYTES = 400;

/** Told by a file's first bytes, read as Latin-1. */
const VIDEO =
  /^(?:....ftyp(?!hei[cx]|avif|mif1)|\0...(?:moov|moof|mdat|free|skip|wide|styp)|\cZE\xdf\xa3|RIFF....AVI |OggS\0|FLV\cA|0&\xb2u|\0\0\cA\xba)/s;

const OTHER_KINDS: [RegExp, string][] = [
  [/^%PDF-/, 'a PDF. Copy its text and paste it here, or export the transcript as text or Word'],
  [
    /^\xd0\xcf\cQ\xe0/,
    'an old or password-protected Office file. Save it as .docx or .xlsx, without a password',
  ],
  [/^ooBinaryFile/, 'a binary Praat file. In Praat, choose “Save as text file”'],
  [/^\{\\rtf/, 'a rich text (RTF) file. Save it as plain text or .docx'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp)/s, 'a picture, not a transcript or a video'],
  [SOUND_SIGNATURE, 'a sound recording, not a transcript'],
  [/^(?:\p{Cc}\x8b\cH|7z\xbc\xaf|Rar!\cZ)/u, 'a compressed archive. Unpack it first'],
];

function signature(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
}

/** Any video container, playable or not: the video stage says what is wrong with one that is not. */
export function isVideo(firstBytes: Uint8Array): boolean {
  const transportStream = [0, 188, 376].every((at) => firstBytes[at] === 0x47) && firstBytes.includes(0);
  return transportStream || VIDEO.test(signature(firstBytes));
}

export function isRecording(firstBytes: Uint8Array): boolean {
  return isVideo(firstBytes) || SOUND_SIGNATURE.test(signature(firstBytes));
}

export function isZip(firstBytes: Uint8Array): boolean {
  return /^PK(?:\cC\cD|\cE\cF)/.test(signature(firstBytes));
}

/** Names a well-known kind of file that holds no transcript, with what to do about it. */
export function describeOtherKind(firstBytes: Uint8Array): string | null {
  if (isVideo(firstBytes)) return 'a video, not a transcript';
  const start = signature(firstBytes);
  return OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1] ?? null;
}
