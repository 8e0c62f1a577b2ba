const SNIFFED_BYTES = 16_384;

/** By the tags that MP4, QuickTime, Matroska, AVI and Ogg give them. */
const CODEC_NAMES: [RegExp, string][] = [
  [/hvc1|hev1|dvh[1e]|V_MPEGH\/ISO\/HEVC/, 'HEVC (H.265)'],
  [/avc[13]|V_MPEG4\/ISO\/AVC|vidsH264/, 'H.264'],
  [/av01|V_AV1/, 'AV1'],
  [/vp09|V_VP9/, 'VP9'],
  [/vp08|V_VP8/, 'VP8'],
  [/apc[hnso]|ap4[hx]|V_PRORES/, 'Apple ProRes'],
  [/mp4v|V_MPEG4\/ISO\/A?SP|vids(FMP4|xvid|XVID|divx|DIVX|DX50)/, 'MPEG-4 Part 2'],
  [/m2v1|V_MPEG2/, 'MPEG-2'],
  [/^jpeg$|mjp[ab]|V_MJPEG|vidsMJPG/, 'Motion JPEG'],
  [/s263/, 'H.263'],
  [/V_THEORA|theora/, 'Theora'],
  [/WMV[123]/, 'Windows Media Video'],
  [/encv/, 'copy-protected'],
];

export function codecName(tag: string): string | undefined {
  return CODEC_NAMES.find(([pattern]) => pattern.test(tag))?.[1];
}

/** For containers other than MP4, whose headers name the codec in plain letters. */
export async function sniffCodec(file: Blob): Promise<string | undefined> {
  const header = new TextDecoder('latin1').decode(await file.slice(0, SNIFFED_BYTES).arrayBuffer());
  // An ftyp box lists brands, some of which look like codecs.
  return header.slice(4, 8) === 'ftyp' ? undefined : codecName(header);
}
