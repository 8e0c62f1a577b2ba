import { checkCount, LIMITS } from '../limits';
import { FormatError, type Content, type Report } from '../reading';
import { isRecord } from '../schema';
import { joinSentences } from './captions/join-sentences';
import { gameOf, spokenDrafts, type Draft } from './draft';
import { secondsIn } from './tables/cell-times';
import type { Table } from './tables/table';

type Json = Record<string, unknown>;
interface Segment {
  text: unknown;
  start: unknown;
  end: unknown;
  speaker?: unknown;
}

function recordsIn(list: unknown): Json[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

function inSeconds(milliseconds: unknown): number | null {
  return typeof milliseconds === 'number' ? milliseconds / 1000 : null;
}

/** The key that holds each tool's list, and how to read one item of it. */
const TOOLS: Record<string, { format: string; segmentOf: (item: Json) => Segment }> = {
  segments: {
    format: 'Whisper JSON',
    segmentOf: (item) => ({
      text: item.text ?? item.body,
      start: item.start ?? item.start_time ?? item.startTime,
      end: item.end ?? item.end_time ?? item.endTime,
      speaker: isRecord(item.speaker) ? item.speaker.name : item.speaker,
    }),
  },
  transcription: {
    format: 'whisper.cpp JSON',
    segmentOf: ({ text, offsets, speaker }) => {
      const { from, to } = isRecord(offsets) ? offsets : ({} as Json);
      return { text, start: inSeconds(from), end: inSeconds(to), speaker };
    },
  },
  ...Object.fromEntries(
    ['speakers', 'chunks'].map((key) => [
      key,
      {
        format: 'Whisper JSON',
        segmentOf: ({ text, timestamp, speaker }: Json): Segment => {
          const [start, end] = Array.isArray(timestamp) ? (timestamp as unknown[]) : [];
          return { text, start, end, speaker };
        },
      },
    ]),
  ),
  monologues: {
    format: 'Rev JSON',
    segmentOf: ({ elements, speaker, speaker_name: name }) => {
      const words = recordsIn(elements);
      const starts = words.flatMap(({ ts, timestamp }) => ts ?? timestamp ?? []);
      const ends = words.flatMap(({ end_ts: end, end_timestamp: endStamp }) => end ?? endStamp ?? []);
      const text = words
        .map(({ type, value }) => (type === 'unknown' || typeof value !== 'string' ? '' : value))
        .join('');
      return {
        text: Array.isArray(elements) ? text : null,
        start: starts[0],
        end: ends.at(-1),
        speaker: name ?? speaker,
      };
    },
  },
  events: {
    format: 'YouTube JSON captions',
    segmentOf: ({ segs, tStartMs }) => {
      const text = recordsIn(segs).map(({ utf8 }) => (typeof utf8 === 'string' ? utf8 : ''));
      return { text: tStartMs === undefined ? null : text.join(''), start: inSeconds(tStartMs), end: null };
    },
  },
};

function draftOf({ text, start, end, speaker }: Segment, line: number, report: Report): Draft {
  const timeOf = (value: unknown): number | null =>
    typeof value === 'number' || typeof value === 'string' ? secondsIn(String(value)) : null;
  if (start != null && timeOf(start) === null) report.warnOfBadTime(line, JSON.stringify(start));
  const name =
    typeof speaker === 'number' ? `Speaker ${speaker}` : typeof speaker === 'string' ? speaker : null;
  return {
    line,
    speaker: name,
    start: timeOf(start),
    end: timeOf(end),
    text: typeof text === 'string' ? text : '',
  };
}

/** The JSON of Whisper, its relatives and other speech recognisers; null if it is none of them. */
export function readSegments(title: string, json: unknown, report: Report): Content | null {
  const isBareList = recordsIn(json).some((item) => 'avg_logprob' in item || 'words' in item);
  const root = isBareList ? { segments: json } : json;
  if (!isRecord(root)) return null;
  for (const [key, { format, segmentOf }] of Object.entries(TOOLS)) {
    const segments = recordsIn(root[key]).map(segmentOf);
    if (!segments.some(({ text }) => typeof text === 'string')) continue;
    const drafts = segments.map((segment, index) => draftOf(segment, index + 1, report));
    return { format, games: [gameOf(title, joinSentences(spokenDrafts(drafts, report)))] };
  }
  if (Array.isArray(root.segments) && root.segments.length === 0)
    throw new FormatError('It has no segments of speech.');
  return null;
}

function cellOf(value: unknown): string {
  if (Array.isArray(value))
    return value.every((item) => typeof item === 'string') ? value.join(', ') || '[]' : '';
  return isRecord(value) ? '' : String(value ?? '');
}

/** Any other list of objects, at the top or under a usual key, as a table with the keys for its header. */
export function tableOfRecords(json: unknown): Table | null {
  const holder = isRecord(json) && isRecord(json.results) ? json.results : json;
  const keys = isRecord(holder)
    ? Object.keys(holder).filter((key) =>
        /utterances|dialog|transcript|segments|sentences|entries|lines|turns|messages|rows|data|results/i.test(
          key,
        ),
      )
    : [];
  const records = [holder, ...keys.map((key) => (holder as Json)[key])]
    .map(recordsIn)
    .find(({ length }) => length > 0);
  if (!records) return null;
  const header = [...new Set(records.flatMap(Object.keys))];
  checkCount(header.length, LIMITS.columns, 'different key');
  checkCount(records.length, LIMITS.utterancesInFile, 'record');
  const rows = records.map((record, index) => ({
    line: index + 1,
    cells: header.map((key) => cellOf(record[key])),
  }));
  return { name: '', rows: [{ line: 1, cells: header }, ...rows] };
}
