import { DataStream, Endianness, type ISOFile, type SampleEntry, type VisualSampleEntry } from 'mp4box';
import type { Unreadable } from './errors';
import type { VideoInfo } from './frame-source';
import { parseBoxes, topBoxes, type TopBox } from './mp4-boxes';
import { addFragment, type RawSample } from './mp4-fragments';
import { UPRIGHT, type Orientation, type Size } from './picture';
import { MICROSECONDS, SampleTable } from './sample-table';

type Movie = ISOFile['moov'];
type Trak = Movie['traks'][number];

const BOX_HEADER = 8;
const EMPTY_EDIT = -1;
/** Profiles that allow 10-bit 4:2:2. From a hardware decoder, Chromium 147 draws such frames black. */
const DRAWN_BLACK = /^(avc[13]\.(7a|f4)|(hvc1|hev1)\.4\.|vp09\.03|av01\.2)/;

type Timed = VideoInfo & { samples: SampleTable };

export interface Mp4Track extends Timed {
  config: VideoDecoderConfig;
  /** With square pixels, before it is turned; null where only the frames can tell. */
  shape: Size | null;
  orientation: Orientation;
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
  // Chromium's recorder writes a VP9 level of 0, which its own WebCodecs refuses.
  const codec = entry.type === 'vp08' ? 'vp8' : entry.getCodec().replace(/^(vp09\.\d\d)\.00/, '$1.10');
  const config: VideoDecoderConfig = { codec, codedWidth: entry.width, codedHeight: entry.height };
  if (DRAWN_BLACK.test(codec)) config.hardwareAcceleration = 'prefer-software';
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
): Timed {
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

/** Reads one track's index from an MP4 or a QuickTime file. `describe` gives null for a codec that it does not know. */
export async function readTrack<Entry extends SampleEntry, Format>(
  file: Blob,
  handler: 'vide' | 'soun',
  describe: (entry: Entry, trak: Trak) => Format | null,
): Promise<(Timed & Format) | Unreadable> {
  const boxes: TopBox[] = [];
  for await (const box of topBoxes(file)) boxes.push(box);
  const whole = (kind: string): TopBox[] =>
    boxes.filter(({ type, end }) => type === kind && end <= file.size);
  const [index] = whole('moov');
  if (!index) return { problem: boxes.length ? 'no-index' : 'unsupported' };

  // Only ftyp tells mp4box to expect QuickTime's longer description of sound.
  const movie = await parseBoxes(file, [...whole('ftyp'), index]);
  const { moov } = movie;
  const traks = (moov.traks ?? []).filter(({ mdia }) => mdia.hdlr.handler === handler);
  const trak = traks.find(({ tkhd }) => tkhd.flags & 1) ?? traks[0];
  if (!trak) return { problem: 'no-track' };
  const [entry, another] = trak.mdia.minf.stbl.stsd.entries as Entry[];
  const edit = editOf(trak, moov);
  if (another || !edit) return { problem: 'edited', codec: entry?.type };
  const format = entry && describe(entry, trak);
  if (!format) return { problem: 'unsupported', codec: entry?.type };

  movie.buildTrakSampleLists(trak);
  const raw: RawSample[] = trak.samples;
  for (const box of whole('moof')) {
    const [moof] = (await parseBoxes(file, [box])).moofs;
    if (moof) addFragment(raw, { moof, start: box.start }, moov, trak.tkhd.track_id);
  }
  // In fragments, the player delays a track until no frame is shown before it is decoded.
  const delay = moov.mvex ? raw.reduce((most, { dts, cts }) => Math.max(most, dts - cts), 0) : 0;
  const timed = timeSamples(
    raw,
    (ticks) => (ticks + delay) / trak.mdia.mdhd.timescale + edit.shift,
    file.size,
  );
  const truncated = timed.truncated || boxes.some(({ type, end }) => type === 'moof' && end > file.size);
  return { ...format, ...timed, duration: Math.min(timed.duration, edit.end), truncated };
}

export function readMp4Track(file: Blob): Promise<Mp4Track | Unreadable> {
  return readTrack(file, 'vide', (entry: VisualSampleEntry, trak) =>
    entry.width
      ? { config: configOf(entry), shape: shapeOf(trak, entry), orientation: orientationOf(trak) }
      : null,
  );
}
