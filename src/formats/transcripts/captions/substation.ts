import { parse } from 'ass-compiler';
import { escapeText } from 'entities/escape';
import { checkCount, LIMITS } from '../../limits';
import { FormatError, type Content, type Report } from '../../reading';
import { toMillisecond } from '../../time';
import { isProperName } from '../names';
import { gameOfCues } from './captions';
import type { Cue } from './cues';

const USUAL_FORMAT = 'Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text';
const NAMES_A_LOOK =
  /default|main|alt|top|bottom|left|right|italic|sign|title|song|sub|style|dialog|caption/i;

/** ASS and SSA. The speaker is a line's actor, or else its style where the styles are named like people. */
export function readSubStation(title: string, lines: readonly string[], report: Report): Content {
  const events = lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => /^\s*\[Events\]/i.test(line)),
    ),
  );
  const format = (events.find((line) => /^\s*Format\s*:/i.test(line)) ?? USUAL_FORMAT).replace(
    /\bActor\b/i,
    'Name',
  );
  checkCount(events.length, LIMITS.records, 'cue');
  const styled = lines.flatMap((written, at): (Cue & { style: string })[] => {
    if (/^\s*Comment\s*:/i.test(written)) report.setAside(at + 1, written, 'A comment');
    if (!/^\s*Dialogue\s*:/i.test(written)) return [];
    // One at a time, because the library does not say from which line an event comes.
    const [event] = parse(`[Events]\n${format}\n${written}`).events.dialogue;
    if (!event?.Text || !Number.isFinite(event.Start + event.End)) {
      report.leaveOut(at + 1, written, 'The cue’s times or text cannot be read');
      return [];
    }
    const [start, end] = [toMillisecond(event.Start), toMillisecond(event.End)];
    const text = escapeText(event.Text.combined.replaceAll('\\h', ' ')).split(/\\n/i);
    return [
      {
        line: at + 1,
        id: null,
        speaker: event.Name || undefined,
        style: event.Style ?? '',
        start,
        end,
        lines: text,
      },
    ];
  });
  if (styled.length === 0)
    throw new FormatError('This SubStation file has no “Dialogue” line that can be read.');
  const styles = [...new Set(styled.map(({ style }) => style))].filter(
    (style) => isProperName(style) && !NAMES_A_LOOK.test(style),
  );
  const byStyle = styles.length > 1 && styled.every(({ speaker }) => !speaker);
  if (byStyle) report.warn('No line names an actor, so the styles are read as speakers.');
  const cues = styled.map((cue) =>
    byStyle && styles.includes(cue.style) ? { ...cue, speaker: cue.style } : cue,
  );
  return { format: 'SubStation subtitles', games: [gameOfCues(title, cues, 'WebVTT', report)] };
}
