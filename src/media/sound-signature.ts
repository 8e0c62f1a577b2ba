/** WAV, MP3 with or without its tags, and FLAC, by their first bytes read as Latin-1. None can hold a picture. */
export const SOUND_SIGNATURE =
  /^(?:ID3[\cB-\cD]|RIFF....WAVE|RF64....WAVE|fLaC|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/s;

export async function isSoundFile(file: Blob): Promise<boolean> {
  return SOUND_SIGNATURE.test(String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer())));
}
