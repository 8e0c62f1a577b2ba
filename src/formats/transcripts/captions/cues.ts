import { checkCount, LIMITS } from '../../limits';
import { FormatError, quote, type Report } from '../../reading';
import { parseStamp, SECONDS, toMillisecond } from '../../time';
import { endsSentence } from '../speech';

export type Dialect = 'WebVTT' | 'SRT' | 'SBV';

export interface Cue {
  line: number;
  id: string | null;
  /** Where the format has a field for one. */
  speaker?: string;
  start: number;
  end: number;
  /** With their markup, and with any line that holds only spaces. */
  lines: string[];
}

const STAMP = String.raw`-?\d{1,6}(?:[:.;] ?\d{1,2}){1,2}(?: ?[.,:;] ?\d{0,9})?|${SECONDS}`;
const ARROW_LINE = new RegExp(
  String.raw`^(?:\d+ )?(${STAMP}) ?(?:-+ ?>|[–—]>|→) ?(${STAMP})(?![\d:.,])(.*)$`,
);
const SBV_LINE = /^(\d{1,3}:\d\d:\d\d\.\d{1,3}), ?(\d{1,3}:\d\d:\d\d\.\d{1,3})()$/;
const BROKEN_LINE = {
  SRT: /^\S{0,4}\d[:.]\w.{0,20}-->|-->\s*\d+:\d|^\d+:\d\d:\d\d,\d+\W+\d+:\d\d/,
  SBV: /^\d+:\w+:[\w.]+,\S*$/,
  WebVTT: /-->/,
};
const STAMP_PARTS = /^(-?)(?:(\d+):)?(\d+):(\d{1,2})(?:[.,:](\d*))?$/;
const STANDARD_STAMP = /^(?:\d+:)?[0-5]\d:[0-5]\d\.\d{3}$/;
/** Teams drops every leading zero, those of the milliseconds too: `0:0:8.90` is 8.090 s. */
const UNPADDED_STAMP = /^\d:\d:\d{1,2}\.\d{1,3}$/;

interface Timing {
  stamps: [string, string];
  /** WebVTT's settings, SRT's coordinates, or text on the same line. */
  rest: string;
}

function timingOf(line: string, dialect: Dialect): Timing | null {
  if (!/\d[:.]/.test(line)) return null;
  const [, start, end, rest = ''] =
    (dialect === 'SBV' ? SBV_LINE : ARROW_LINE).exec(line.trim().replace(/\s+/g, ' ')) ?? [];
  return start && end ? { stamps: [start, end], rest: rest.trim() } : null;
}

function secondsOf(stamp: string, unpadded: boolean): number | null {
  if (/;|^[^:.]+(?:\.[^:.]+)?$/.test(stamp)) return parseStamp(stamp);
  const spelled = stamp.replaceAll(' ', '').replace(/^(\d+)\.(\d\d)\.(\d\d)/, '$1:$2:$3');
  const [, negative, hours = '0', minutes, seconds, fraction = ''] = STAMP_PARTS.exec(spelled) ?? [];
  if (!minutes || !seconds || +seconds > 59 || (+minutes > 59 && spelled.split(':').length > 2)) return null;
  const part = unpadded ? +fraction / 1000 : +`0.${fraction}`;
  return negative ? 0 : toMillisecond(+hours * 3600 + +minutes * 60 + +seconds + part);
}

export function captionDialect(lines: readonly string[]): Dialect | null {
  const opening = lines.slice(0, 200).filter((line) => line.trim() !== '');
  if (/^\s*WEBVTT/i.test(opening[0] ?? '')) return 'WebVTT';
  if (opening.slice(0, 5).some((line) => timingOf(line, 'SBV'))) return 'SBV';
  const numbered = /^\s*\d+\s*$/.test(opening[0] ?? '') && opening[1]?.includes('-->');
  const beginsCue = (line: string): boolean =>
    !/^[,;|]/.test(timingOf(line, 'SRT')?.rest ?? ',') && !/\d\t.*\p{L}/u.test(line);
  return numbered || opening.slice(0, 30).some(beginsCue) ? 'SRT' : null;
}

interface Block {
  /** The index of its timing line. */
  at: number;
  timing: Timing | null;
  id: string | null;
  body: string[];
}

/** Takes the next cue's id or number off the end of the lines before it. */
function takeId(body: string[], previousId: string | null, dialect: Dialect): string | null {
  const isBlank = (place: number): boolean => (body[place] ?? 'text').trim() === '';
  const last = dialect === 'SRT' ? body.findLastIndex((line) => line.trim() !== '') : body.length - 1;
  const id = body[last]?.trim() ?? '';
  if (id === '' || dialect === 'SBV') return null;
  const numbered = /^\d+$/.test(previousId ?? '');
  const adjoins = last === body.length - 1;
  const isId = /^-?\d+$/.test(id)
    ? (adjoins && isBlank(last - 1)) ||
      (numbered && (Number(id) === Number(previousId) + 1 || (adjoins && last > 0)))
    : adjoins && isBlank(last - 1) && (dialect === 'WebVTT' || /^\S*\d\S*$/.test(id));
  if (isId) body.length = last;
  return isId ? id : null;
}

function blocksOf(lines: readonly string[], dialect: Dialect): Block[] {
  // The first block is the header, as if a blank line and a cue numbered 0 came before the file.
  let block: Block = { at: -2, timing: null, id: '0', body: [''] };
  const blocks = [block];
  lines.forEach((line, at) => {
    const timing = timingOf(line, dialect);
    if (!timing && !BROKEN_LINE[dialect].test(line)) return void block.body.push(line);
    block = { at, timing, id: takeId(block.body, block.id, dialect), body: [] };
    blocks.push(block);
  });
  return blocks;
}

/** Reports the lines that belong to no cue, but not WebVTT's header, comments, styles and regions. */
function reportStrays({ at, body }: Block, from: number, report: Report): void {
  let isMetadata = false;
  for (const [place, line] of body.entries()) {
    if (place < from) continue;
    if (line.trim() === '') isMetadata = false;
    else isMetadata ||= /^\s*(?:WEBVTT|(?:NOTE|STYLE|REGION)(?:\s|$))/.test(line);
    if (!isMetadata && line.trim() !== '') report.leaveOut(at + place + 2, line, 'In no cue with times');
  }
}

/** An empty line ends a WebVTT cue. In SRT files a sentence often goes on after one; anything else is a cue that has lost its times. */
function textLength({ id, body }: Block, dialect: Dialect): number {
  const first = body.findIndex((line) => line.trim() !== '');
  const endsOther = (line: string, place: number): boolean => {
    if (place <= first || line.trim() === '') return false;
    const isNextNumber = line.trim() === String(Number(id ?? NaN) + 1) && Boolean(body[place + 1]?.trim());
    if (body[place - 1]?.trim() !== '') return isNextNumber;
    const before = body.slice(Math.max(0, place - 5), place).findLast((one) => one.trim() !== '') ?? '';
    return /^\s*\d+\s*$|^[^:]{1,40}: /.test(line) || endsSentence(before.trim());
  };
  const ends = (line: string, place: number): boolean =>
    dialect === 'WebVTT'
      ? line === '' && (place > 0 || /^NOTE\b/.test(body[1] ?? ''))
      : endsOther(line, place);
  const end = body.findIndex(ends);
  return end < 0 ? body.length : end;
}

/** The cues of a WebVTT, SRT or SBV file. Those whose times cannot be read are reported. */
export function readCues(lines: readonly string[], dialect: Dialect, report: Report): Cue[] {
  const [header, ...blocks] = blocksOf(lines, dialect);
  checkCount(blocks.length, LIMITS.records, 'cue');
  if (header) reportStrays(header, 0, report);
  const unpadded = blocks.some(({ timing }) => timing?.stamps.some((stamp) => UNPADDED_STAMP.test(stamp)));
  const isStandard = ({ timing }: Block): boolean =>
    !!timing?.stamps.every((stamp) => STANDARD_STAMP.test(stamp));
  const timesOf = ({ timing }: Block): (number | null)[] =>
    timing?.stamps.map((stamp) => secondsOf(stamp, unpadded)) ?? [];
  const standardStarts = new Set(blocks.filter(isStandard).map((block) => timesOf(block)[0]));

  const cues = blocks.flatMap((block): Cue[] => {
    const { at, id, body, timing } = block;
    const length = textLength(block, dialect);
    const [start = null, end = null] = timesOf(block);
    // Browsers skip a misspelt time. It is believed here, unless a well-formed cue claims the same moment.
    const doubtful = dialect === 'WebVTT' && !unpadded && !isStandard(block) && standardStarts.has(start);
    const text = body.slice(0, length);
    const readable = start !== null && end !== null && !doubtful;
    if (!readable) report.leaveOut(at + 1, [lines[at], ...text].join(' '), 'The cue’s times cannot be read');
    reportStrays(block, length, report);
    if (!readable) return [];
    const isSettings = /^(?:\w+:\S+ ?)*$/.test(timing?.rest.slice(0, 24) ?? '');
    if (dialect === 'SRT' && timing && !isSettings && text.every((line) => line.trim() === ''))
      text.unshift(timing.rest);
    return [{ line: at + 1, id, start, end, lines: text }];
  });

  if (cues.length > 0) return cues;
  const [first] = blocks;
  if (!first) throw new FormatError(`This ${dialect} file has no cues.`);
  const example = {
    WebVTT: '00:01:04.040 --> 00:01:08.300',
    SRT: '00:01:04,040 --> 00:01:08,300',
    SBV: '0:01:04.040,0:01:08.300',
  };
  throw new FormatError(
    `${quote(lines[first.at] ?? '')} is not a pair of times such as ${example[dialect]}.`,
    first.at + 1,
  );
}
