import {
  AudioSampleSink,
  BlobSource,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WAVE,
  WEBM,
} from 'mediabunny';
import type { Unreadable } from './errors';
import { isTruncatedMatroska } from './matroska';
import type { SoundTrack } from './sound';

/** Sound through Mediabunny: other containers, and an MP4's rarer codecs, such as a camera's uncompressed sound. */
export async function openOtherSound(file: Blob): Promise<SoundTrack | Unreadable> {
  const formats = [MATROSKA, WEBM, OGG, WAVE, FLAC, MP4, QTFF, MP3];
  const track = await new Input({ formats, source: new BlobSource(file) }).getPrimaryAudioTrack();
  if (!track) return { problem: 'no-track' };
  const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
  if (!(await track.canDecode())) return { problem: 'unsupported', codec };
  return {
    duration: await track.computeDuration(),
    truncated: await isTruncatedMatroska(file),
    async *decode(start, end) {
      for await (const block of new AudioSampleSink(track).samples(start, end))
        yield [block, block.timestamp];
    },
  };
}
