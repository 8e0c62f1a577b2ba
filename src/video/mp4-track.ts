import { DataStream, Endianness, type ISOFile, type VisualSampleEntry } from 'mp4box';
import type { VideoInfo } from './frame-source';
import { parseBox, topBoxes, type TopBox } from './mp4-boxes';
import { addFragment, type RawSample } from './mp4-fragments';
import { UPRIGHT, type Orientation, type Size } from './picture';
import { MICROSECONDS, SampleTable } from './sample-table';

type Movie = ISOFile['moov'];
type Trak = Movie['traks'][number];

const BOX_HEADER = 8;
const EMPTY_EDIT = -1;

export interface Mp4Track extends VideoInfo {
  config: VideoDecoderConfig;
  samples: SampleTable;
  /** With square pixels, before it is turned; null where only the frames can tell. */
  shape: Size | null;
  orientation: Orientation;
}

/** Why WebCodecs cannot be given this file. A video element may still play it. */
export interface Unreadable {
  problem: 'not-mp4' | 'no-index' | 'no-picture' | 'unsupported';
  /** As the file names it, such as `hvc1`. */
  codec?: string;
}

/** Seconds to add to a sample's time, and where the edit ends. Null for a montage of several edits. */
function editOf(trak: Trak, movie: Movie): { shift: number; end: number } | null {
  const edits = trak.edts?.elst?.entries ?? [];
  const shown = edits.filter(({ media_time }) => media_time !== EMPTY_EDIT);
  const [edit] = shown;
  if (!edit) return { shift: 0, end: Infinity };
  if (shown.length > 1 || edit.media_rate_integer !== 1) return null;
  const { timescale } = movie.mvhd;
  const delay =
    edits.slice(0, edits.indexOf(edit)).reduce((sum, empty) => sum + empty.segment_duration, 0) / timescale;
  // A fragmented file's edit is written before its length is known.
  const length = edit.segment_duration && !movie.mvex ? edit.segment_duration / timescale : Infinity;
  return { shift: delay - edit.media_time / trak.mdia.mdhd.timescale, end: delay + length };
}

function orientationOf({ tkhd }: Trak): Orientation {
  const [a = 0, b = 0, c = 0, d = 0] = [0, 1, 3, 4].map((place) => (tkhd.matrix[place] ?? 0) | 0);
  if (Math.abs(b) > Math.abs(a)) return [0, Math.sign(b), Math.sign(c), 0];
  return a && d ? [Math.sign(a), 0, 0, Math.sign(d)] : UPRIGHT;
}

function shapeOf({ tkhd }: Trak, entry: VisualSampleEntry): Size | null {
  const { pasp } = entry as { pasp?: { hSpacing: number; vSpacing: number } };
  if (pasp?.hSpacing && pasp.vSpacing)
    return { width: entry.width * pasp.hSpacing, height: entry.height * pasp.vSpacing };
  const stretched = tkhd.width * entry.height !== tkhd.height * entry.width;
  return stretched && tkhd.width && tkhd.height ? { width: tkhd.width, height: tkhd.height } : null;
}

function configOf(entry: VisualSampleEntry): VideoDecoderConfig {
  const codec = entry.type === 'vp08' ? 'vp8' : entry.getCodec();
  const config = { codec, codedWidth: entry.width, codedHeight: entry.height };
  const parameters = entry.avcC ?? entry.hvcC;
  if (!parameters) return config;
  const stream = new DataStream(undefined, 0, Endianness.BIG_ENDIAN);
  parameters.write(stream as Parameters<NonNullable<VisualSampleEntry['avcC']>['write']>[0]);
  return { ...config, description: new Uint8Array(stream.buffer, BOX_HEADER) };
}

/** Keeps the samples that lie wholly in the file, and finds how much of the video they show without a hole. */
function timeSamples(
  raw: readonly RawSample[],
  toSeconds: (ticks: number) => number,
  fileSize: number,
): VideoInfo & { samples: SampleTable } {
  const cut = raw.findIndex(({ offset, size }) => offset + size > fileSize);
  const kept = cut < 0 ? raw : raw.slice(0, cut);
  const lost = raw.slice(kept.length);
  const lastEnd = kept.reduce((latest, { cts, duration }) => Math.max(latest, cts + duration), -Infinity);
  const end = lost.reduce((earliest, { cts }) => Math.min(earliest, cts), lastEnd);
  const samples = kept
    .filter(({ size }) => size > 0)
    .map(({ offset, size, cts, is_sync }) => ({
      offset,
      size,
      time: Math.round(toSeconds(cts) * MICROSECONDS),
      isKey: is_sync,
    }));
  return { samples: new SampleTable(samples), duration: Math.max(0, toSeconds(end)), truncated: cut >= 0 };
}

/** Reads an MP4's or a QuickTime file's index, and none of its frames. */
export async function readMp4Track(file: Blob): Promise<Mp4Track | Unreadable> {
  const boxes: TopBox[] = [];
  for await (const box of topBoxes(file)) boxes.push(box);
  const whole = boxes.filter(({ end }) => end <= file.size);
  const index = whole.find(({ type }) => type === 'moov');
  if (!index) return { problem: boxes.length ? 'no-index' : 'not-mp4' };

  const { moov } = await parseBox(file, index);
  const pictures = (moov.traks ?? []).filter(({ mdia }) => mdia.hdlr.handler === 'vide');
  const trak = pictures.find(({ tkhd }) => tkhd.flags & 1) ?? pictures[0];
  if (!trak) return { problem: 'no-picture' };
  const entries = trak.mdia.minf.stbl.stsd.entries as VisualSampleEntry[];
  const [entry] = entries;
  const edit = editOf(trak, moov);
  if (!entry?.width || entries.length > 1 || !edit) return { problem: 'unsupported', codec: entry?.type };

  const raw: RawSample[] = trak.samples;
  for (const box of whole.filter(({ type }) => type === 'moof')) {
    const [moof] = (await parseBox(file, box)).moofs;
    if (moof) addFragment(raw, { moof, start: box.start }, moov, trak.tkhd.track_id);
  }
  const timed = timeSamples(raw, (ticks) => ticks / trak.mdia.mdhd.timescale + edit.shift, file.size);
  const lostFragment = boxes.some(({ type, end }) => type === 'moof' && end > file.size);
  return {
    samples: timed.samples,
    duration: Math.min(timed.duration, edit.end),
    truncated: timed.truncated || lostFragment,
    config: configOf(entry),
    shape: shapeOf(trak, entry),
    orientation: orientationOf(trak),
  };
}
