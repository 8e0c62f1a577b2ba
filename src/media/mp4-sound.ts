import type { AudioSampleEntry } from 'mp4box';
import type { Unreadable } from './errors';
import { sliceReader } from './mp4-boxes';
import { readTrack } from './mp4-track';
import { MICROSECONDS } from './sample-table';
import type { SoundTrack } from './sound';

/** Seconds that a decoder needs to settle. */
const LEAD_IN = 0.3;
/** Microseconds. Packets further apart than this have a gap between them. */
const LONGEST_PACKET = 130_000;
const DECODER_SPECIFIC_INFO = 5;

/** What mp4box leaves untyped. QuickTime keeps `esds` inside `wave`. */
interface Descriptors {
  esds?: { esd: { descs: { findDescriptor(tag: number): { data: Uint8Array } }[] } };
  wave?: Descriptors;
}

function describe(entry: AudioSampleEntry & Descriptors): { config: AudioDecoderConfig } | null {
  const codec = entry.getCodec().toLowerCase();
  // A rate above 65,535 does not fit its field, which then holds 0 or 1.
  if (!/^(mp4a\.40|opus)/.test(codec) || entry.samplerate <= 1) return null;
  const description = (entry.wave ?? entry).esds?.esd.descs[0]?.findDescriptor(DECODER_SPECIFIC_INFO).data;
  return {
    config: { codec, description, sampleRate: entry.samplerate, numberOfChannels: entry.channel_count },
  };
}

/** AAC or Opus, by the same index and clock as the pictures. */
export async function openMp4Sound(file: Blob): Promise<SoundTrack | Unreadable> {
  const track = await readTrack(file, 'soun', describe);
  if ('problem' in track) return track;
  const { samples, config } = track;
  if (!(await AudioDecoder.isConfigSupported(config)).supported) return { problem: 'unsupported' };
  const read = sliceReader(file);

  async function* decode(start: number, end: number): AsyncGenerator<[AudioData, number]> {
    const [first, last] = [samples.shownAt(start - LEAD_IN), samples.shownAt(end)];
    // Decoders mishandle the negative times that an edit list gives.
    const origin = samples.timeOf(first);
    const chunks: EncodedAudioChunk[] = [];
    for (let index = first; index <= last; index++) {
      const data = await read(samples.bytesOf(index));
      chunks.push(new EncodedAudioChunk({ type: 'key', timestamp: samples.timeOf(index) - origin, data }));
    }
    const blocks: AudioData[] = [];
    // A failure also rejects the flush.
    const decoder = new AudioDecoder({ output: (block) => blocks.push(block), error: () => undefined });
    decoder.configure(config);
    for (const [index, chunk] of chunks.entries()) {
      // A decoder counts time by its samples, and would close a gap, unless it is flushed.
      if (chunk.timestamp - (chunks[index - 1]?.timestamp ?? 0) > LONGEST_PACKET) await decoder.flush();
      decoder.decode(chunk);
    }
    await decoder.flush();
    decoder.close();
    for (const block of blocks) yield [block, (origin + block.timestamp) / MICROSECONDS];
  }
  return { ...track, decode };
}
