import { CLOCK, DATE, parseStamp, SECONDS, UNTIL } from '../time';
import { couldBeName, isFrontMatter, isPlainName, isProperName } from './names';

/** What a line says about who speaks and when, and the speech that follows on that line. */
export interface Header {
  style: Style;
  speaker: string | null;
  /** As written; `start` is null if this is no possible time. */
  time: string;
  start: number | null;
  end: number | null;
  rest: string;
}

const TIME = `${DATE}?${CLOCK}`;
const EITHER = `(?:${TIME}|${SECONDS})`;
/** Between two numbers of seconds, a space or pyannote's `stop=` will do. */
const SPAN = String.raw`(?:@|start=)?(?<time>${EITHER})(?:(?:${UNTIL}| (?:stop=|end=)?(?=\d+\.\d))(?<end>${EITHER}))?`;
const ENCLOSED = String.raw`[[(#<{]\s{0,4}(?<time>${EITHER}|\d{1,6}(?=${UNTIL}\d))(?:(?:${UNTIL}|, ?)(?<end>${EITHER}|\d{1,6}))?\s?[\])#>}]`;
const NAME = String.raw`(?<name>[^\s:](?:[^:]{0,78}?[^\s:])?)`;
const THEN_TEXT = String.raw`(?:\s?:\s*|\s[-–—|]\s|\s+|$)`;

/** In the order they are tried. `marked` styles have brackets, so speech cannot be taken for them by chance. */
const STYLES = {
  '(0:03)': { marked: true, pattern: String.raw`${ENCLOSED}(?:${THEN_TEXT}|(?=\p{L}))` },
  '[Name] 0:03': { marked: true, pattern: String.raw`\[(?<name>.{1,80}?)\]\s+${SPAN}${THEN_TEXT}` },
  '[Name 0:03]': { marked: true, pattern: String.raw`\[${NAME},?\s${SPAN}\]${THEN_TEXT}` },
  'Name (0:03):': { marked: true, pattern: String.raw`${NAME}\s*${ENCLOSED}\s?(?::\s*|$)` },
  'Name: (0:03)': { marked: true, pattern: String.raw`${NAME}:\s*${ENCLOSED}${THEN_TEXT}` },
  'Name (0:03) text': { marked: false, pattern: String.raw`${NAME}\s*${ENCLOSED}${THEN_TEXT}` },
  '0:03': { marked: true, pattern: String.raw`${SPAN}:?$` },
  '0:03 text': { marked: false, pattern: SPAN + THEN_TEXT },
  'Name  0:03': {
    marked: false,
    pattern: String.raw`${NAME}(?:\s{2,20}|\t|\s[-–—|•·]\s)${SPAN}(?:${THEN_TEXT}|(?=\p{Lu}))`,
  },
  'Name: 0:03': { marked: false, pattern: String.raw`${NAME}:\s+${SPAN}${THEN_TEXT}` },
  'Name 0:03': { marked: false, pattern: String.raw`${NAME},?\s${SPAN}\s?(?::\s+|:?$)` },
  'Name 0:03 text': { marked: false, pattern: String.raw`${NAME}\s${SPAN}${THEN_TEXT}` },
};
export type Style = keyof typeof STYLES;

const PATTERNS = Object.entries(STYLES).map(
  ([style, { pattern }]) => [style as Style, new RegExp(`^${pattern}`, 'u')] as const,
);
const MISTYPED_TIME = /^(?<name>[^:()]{1,60}?) ?\((?<time>[\w?-]{0,4}(?::[\w?-]{0,4}){1,3})\):\s*/;

function headerOf(line: string): Header | null {
  if (!/[\d?x]:|:\d|\d[.;]\d|\d ?m?s\b|\d ?- ?\d|\(\w*:\w*\):/i.test(line.slice(0, 120))) return null;
  for (const [style, pattern] of [...PATTERNS, ['Name (0:03):', MISTYPED_TIME] as const]) {
    const match = pattern.exec(line);
    if (!match) continue;
    const { name = null, time = '', end = '' } = match.groups ?? {};
    if (name !== null && (!couldBeName(name) || isFrontMatter(name))) return null;
    return {
      style,
      speaker: name,
      time,
      start: parseStamp(time),
      end: parseStamp(end),
      rest: line.slice(match[0].length),
    };
  }
  return null;
}

export interface Headers {
  /** One for each line. */
  headers: (Header | null)[];
  /** The style that most of them have. */
  usual: Style | null;
}

/** The commonest style that is too common to be chance. One with names wins, as bare times only continue a speaker. */
function usualStyle(headers: readonly Header[], writtenLines: number): Style | null {
  const counts = new Map<Style, number>();
  for (const { style } of headers) counts.set(style, (counts.get(style) ?? 0) + 1);
  const isLikely = ([style, count]: [Style, number]): boolean => {
    if (STYLES[style].marked) return true;
    const continued = style === 'Name: 0:03' && count > 1 ? (counts.get('0:03 text') ?? 0) : 0;
    return /text|: /.test(style)
      ? count + continued >= writtenLines * 0.3
      : count >= Math.min(2, writtenLines / 2);
  };
  const likely = [...counts].filter(isLikely).sort(([, first], [, second]) => second - first);
  const named = likely.find(
    ([style, count]) => style.includes('Name') && count >= Math.max(2, headers.length * 0.1),
  );
  return (named ?? likely[0])?.[0] ?? null;
}

/** Numbers of seconds are times only where many lines have one, and they rise. */
function withoutStraySeconds(found: (Header | null)[], writtenLines: number): (Header | null)[] {
  const isInSeconds = (header: Header | null): header is Header =>
    header !== null && !/[:;]/.test(header.time);
  const starts = found.filter(isInSeconds).map(({ start }) => start ?? 0);
  const rising = starts.filter((start, place) => start >= (starts[place - 1] ?? 0)).length;
  const least = Math.max(
    Math.min(3, writtenLines),
    writtenLines * 0.2,
    found.filter(Boolean).length / 2,
    starts.length * 0.8,
  );
  return rising >= least ? found : found.map((header) => (isInSeconds(header) ? null : header));
}

/** A file has a usual style. A line in another one is a header only if it could hardly be speech. */
export function findHeaders(lines: readonly string[]): Headers {
  const candidates = withoutStraySeconds(lines.map(headerOf), lines.filter(Boolean).length);
  const believable = candidates.filter(
    (header): header is Header =>
      header !== null &&
      (header.speaker === null || isPlainName(header.speaker) || header.style === 'Name (0:03):'),
  );
  const usual = usualStyle(believable, lines.filter(Boolean).length);
  const known = new Set(believable.flatMap(({ style, speaker }) => (style === usual && speaker) || []));

  const isHeader = ({ style, speaker, time, rest }: Header): boolean => {
    if (speaker === null) {
      const opensSentence =
        /^\d\d:/.test(time) &&
        /^\p{Lu}/u.test(rest) &&
        usual !== null &&
        usual !== '0:03' &&
        usual !== 'Name  0:03';
      return style === usual || STYLES[style].marked || opensSentence;
    }
    if (style === usual)
      return isPlainName(speaker) || STYLES[style].marked || (style === 'Name  0:03' && rest === '');
    if (known.has(speaker) && style !== 'Name: 0:03') return true;
    return (
      isProperName(speaker) &&
      (STYLES[style].marked || (usual !== null && rest === '' && (style !== 'Name 0:03' || usual === '0:03')))
    );
  };
  return { usual, headers: candidates.map((header) => (header && isHeader(header) ? header : null)) };
}
