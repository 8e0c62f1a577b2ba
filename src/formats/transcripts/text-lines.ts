// What pages and editors wrap around a transcript's lines. Each step returns as many lines as it is given.
import type { Report } from '../reading';
import { CLOCK, parseClock, SPOKEN, writeClock } from '../time';
import { isPlainName } from './names';
import { endsSentence } from './speech';

/** What Otter, Meet, Teams, Zoom and others write around the speech. */
const TOOL_NOTE = new RegExp(
  `^(?:${[
    String.raw`\(?transcribed (?:by|with|using) \S+(?: vers\S* [\d.]+$|$|\. )`,
    String.raw`(?:audio|video|media) file(?:$|: )|\(language: |detected language\b.*\d$`,
    String.raw`(?:transcription|meeting|session) ended after \d|this (?:editable )?transcript was `,
    String.raw`ai-generated content may be incorrect|!\[[^\]]*\]\(\S+\)$`,
    String.raw`(?:[^:]{1,80} )?(?:started|stopped) transcription$|[^:.]{1,60} (?:joined|left) the meeting$`,
    String.raw`(?:\[|\()?end of (?:transcript|recording|audio)\W*$|page \d+(?: of \d+)?$`,
    String.raw`.{1,120}[-–] ?(?:transcript|meeting recording)$`,
    String.raw`replying to ["“].*["”]$|(?:[^"“]{1,100}:\s+)?(?:reacted to ["“].*["”] with|removed an? \S+ reaction from ["“])`,
  ].join('|')})`,
  'i',
);
const NUMBER = /^(?:\[[A-Z#]?(\d{1,5})\]|\((\d{1,5})\)|#?(\d{1,5})[.):]?)\s+(?=\S)/;
const PAGE_CLOCK = String.raw`\d+(?::\d\d){1,2}`;
const CLOCK_THEN_SPOKEN = new RegExp(`^(${PAGE_CLOCK}) ?(${SPOKEN})(.*)`);
const SPOKEN_THEN_CLOCK = new RegExp(`^(${SPOKEN}) ?(${PAGE_CLOCK})$`);
const NAME_THEN_SPOKEN = new RegExp(`^(?:(.{1,80}?) )??(${SPOKEN})$`);
const STAMP_AT_END = new RegExp(String.raw` ([#[(])(${CLOCK})[#\])]$`);

const countOf = (lines: readonly unknown[]): number => lines.filter(Boolean).length;

function withoutMarkdown(lines: readonly string[]): string[] {
  const isMarkdown = lines.some((line) => /^#+ |\*\*/.test(line));
  return lines.map((line) => {
    const plain = line
      .replace(/^(.{0,20}?)\*\*([^*]{1,100})\*\*/, '$1$2')
      .replace(/^(__?|[*"])([^*"_:]{1,40})(:\1|\1:)/, '$2:')
      .replace(/^#{1,4} (?=[\d[(])|^[*•>] | ?\{#[\w:-]+\}$/g, '');
    if (!isMarkdown) return plain;
    return plain
      .replace(/\\([!-/:-@[-`{-~])/g, '$1')
      .replace(/\[([\d:.]{4,12})\]\([^()\s]+\)/, '[$1]')
      .replace(/(?<=^.{1,80}[ ([])[*_]([[(]?[\d:.]{4,12}[\])]?)[*_]/, '$1');
  });
}

/** Only where they count up, so that "3 of us are lying" keeps its number. */
function withoutNumbers(lines: readonly string[]): readonly string[] {
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.slice(1).find(Boolean) ?? []).map(Number);
  const counting = numbers.filter((number, place) => number - 1 === numbers[place - 1]).length + 1;
  const isNumbered = counting >= Math.max(2, numbers.length * 0.7, countOf(lines) * 0.25);
  return isNumbered ? lines.map((line) => line.replace(NUMBER, '')) : lines;
}

/** Text copied from YouTube or Teams has each time again in words, for screen readers, and Teams' has each name again. */
function withoutEchoes(source: readonly string[]): string[] {
  const lines = source.map((line) => {
    const [, clock = '', spoken = '', rest = ''] = CLOCK_THEN_SPOKEN.exec(line) ?? [];
    if (clock && parseClock(clock) === parseClock(spoken)) return `[${clock}] ${rest}`.trim();
    return line.replace(SPOKEN_THEN_CLOCK, '$2');
  });
  const [alone, written] = [new Set(lines), [...lines.keys()].filter((at) => lines[at] !== '')];
  const isTeams = lines.some((line) => /\d minutes? \d+ seconds?$/.test(line));
  for (const [place, at] of written.entries()) {
    const [, name, spoken = ''] = NAME_THEN_SPOKEN.exec(lines[at] ?? '') ?? [];
    const seconds = parseClock(spoken);
    const textAt = (step: number): string => lines[written[place + step] ?? -1] ?? '';
    const isSameTime = (text: string): boolean => text.includes(':') && parseClock(text) === seconds;
    if (seconds === null) continue;
    if (!name && (isSameTime(textAt(-1)) || isSameTime(textAt(1)))) lines[at] = '';
    if (!name || !isTeams || !(alone.has(name) || isPlainName(name))) continue;
    lines[at] = `[${name}] ${writeClock(seconds)}`;
    // Above it stand the time, the name, and the initials of the name's picture.
    const above = [
      isSameTime,
      (text: string) => text === '',
      (text: string) => text === name,
      (text: string) => /^\p{Lu}{1,3}$/u.test(text),
    ];
    let step = -1;
    for (const isEcho of above) if (isEcho(textAt(step))) lines[written[place + step--] ?? at - 1] = '';
  }
  return lines;
}

/** f4 and MAXQDA stamp the end of each turn, which is the start of the next. */
function withLeadingStamps(source: readonly string[], report: Report): readonly string[] {
  const stamps = source.map((line) => {
    const stamp = /^\W?\d+:\d/.test(line) ? null : STAMP_AT_END.exec(line);
    const said = line.slice(0, stamp?.index ?? 0);
    return endsSentence(said) || /: \S/.test(said) || (said && stamp?.[1] === '#') ? stamp : null;
  });
  if (countOf(stamps) < Math.max(2, countOf(source) * 0.3)) return source;
  const lines = [...source];
  let [start, opening]: [string, number | null] = ['0:00', null];
  for (const [at, stamp] of stamps.entries()) {
    if (/^[^:]{1,40}: /.test(lines[at] ?? '')) opening = at;
    if (!stamp) continue;
    if (stamp[1] !== '#')
      report.warn('Its times stand at the end of each turn, and are read as where the turn ends.');
    lines[at] = lines[at]?.slice(0, stamp.index) ?? '';
    lines[opening ?? at] = `[${start} - ${stamp[2]}] ${lines[opening ?? at]}`;
    [start, opening] = [stamp[2] ?? start, null];
  }
  return lines;
}

/** The lines with only names, times and speech in them. One that held nothing else is empty. */
export function unwrapLines(source: readonly string[], report: Report): readonly string[] {
  const trimmed = source.map((line) =>
    line
      .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
      .replace(/(?!\t)[\s\p{Cc}]/gu, ' ')
      .trim(),
  );
  const lines = withoutMarkdown(trimmed).map((line, at) => {
    if (!TOOL_NOTE.test(line.replace(/^(?:#+ |[*_])|(?<=\.)[*_]$/g, ''))) return line;
    report.setAside(at + 1, line, 'A note by the transcription tool');
    return '';
  });
  return withLeadingStamps(withoutNumbers(withoutEchoes(lines)), report);
}
