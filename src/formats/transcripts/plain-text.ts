import type { Game } from '../../game/game';
import { checkCount, LIMITS } from '../limits';
import { FormatError, quote, Report, type Content } from '../reading';
import { DATE } from '../time';
import { joinSentences } from './captions/join-sentences';
import { gameOf, looksLikeTimeOfDay, spokenDrafts, type Draft } from './draft';
import { isFrontMatter, isNameLine, nameSplitter } from './names';
import { tidySpeech } from './sounds';
import { endsSentence, startsInLowerCase, wordCount } from './speech';
import { findHeaders, type Header, type Style } from './text-headers';
import { unwrapLines } from './text-lines';

/** One line of the file, taken apart. */
interface Line {
  number: number;
  written: string;
  header: Header | null;
  speaker: string | null;
  text: string;
}

/** Names on lines of their own count only where a file has many, and some come again. */
function nameLinesOf(lines: readonly Line[]): Line[] {
  const named = lines.filter(({ text }) => isNameLine(text));
  const besideTimes =
    named.filter(({ header }) => header).length +
    lines.filter((line, at) => isNameLine(line.text) && (lines[at - 1]?.header || lines[at + 1]?.header))
      .length;
  const recur = new Set(named.map(({ text }) => text)).size < named.length;
  const many = named.length >= Math.max(2, lines.length * 0.15) && named.length <= lines.length * 0.6;
  return many && (recur || besideTimes >= named.length) ? named : [];
}

function takeApart(source: readonly string[], report: Report): { lines: Line[]; usual: Style | null } {
  const written = unwrapLines(source, report);
  const { headers, usual } = findHeaders(written);
  const lines = written.flatMap((text, index): Line[] => {
    const header = headers[index] ?? null;
    const line = { number: index + 1, written: text, header, speaker: header?.speaker ?? null };
    return text === '' ? [] : [{ ...line, text: header ? header.rest : text }];
  });

  const inHeaders = new Set(lines.flatMap(({ speaker }) => speaker ?? []));
  const unnamed = lines.filter(({ speaker, text }) => speaker === null && text !== '');
  const unmarked = (text: string): string => text.replace(/^(?:>>|[-–—]) ?/, '');
  const splitName = nameSplitter(unnamed.map(({ text }) => unmarked(text)));
  const namesInHeaders =
    usual?.includes('Name') &&
    lines.filter(({ speaker }) => speaker).length > unnamed.filter(({ text }) => splitName(text)).length;
  for (const line of unnamed) {
    const [, known = '', rest = ''] = /^([^:]{1,80}): (.*)/s.exec(line.text) ?? [];
    const prefix = inHeaders.has(known) ? { name: known, rest } : splitName(unmarked(line.text));
    // Under a header that names the speaker, `Tobin: …` is said to Tobin.
    const underHeader =
      namesInHeaders && headers[line.number - 2]?.speaker && headers[line.number - 2]?.rest === '';
    if (prefix && !underHeader) Object.assign(line, { speaker: prefix.name, text: prefix.rest });
  }
  if (lines.filter(({ speaker }) => speaker !== null).length < lines.length * 0.1) {
    for (const line of nameLinesOf(lines)) Object.assign(line, { speaker: line.text, text: '' });
  }
  return { lines, usual };
}

/** Builds utterances from lines: a name or a time opens one, and other lines add to it. */
class Turns {
  readonly drafts: Draft[] = [];
  /** Whether some utterance borrowed the time of an earlier line. */
  estimated = false;
  #stamp: number | null;
  #lastLine = 0;
  #timeIsOwn = false;
  #namedHere = false;

  constructor(
    private readonly usual: Style | null,
    private readonly report: Report,
  ) {
    this.#stamp = this.#stampsStandAlone ? 0 : null;
  }

  get #stampsStandAlone(): boolean {
    return this.usual === '0:03' || this.usual === '(0:03)';
  }

  add(line: Line): void {
    if (line.header || line.speaker !== null) this.#open(line);
    else this.#continue(line);
  }

  #open({ number, header, speaker, text }: Line): void {
    if (header && header.start === null) this.report.warnOfBadTime(number, header.time);
    const last = this.drafts.at(-1);
    // A name on one line and a time on the next, in either order, are one header.
    const waiting =
      last?.text === '' &&
      (header ? !this.#timeIsOwn && speaker === null : this.#timeIsOwn && !this.#namedHere);
    if (waiting) this.drafts.pop();
    if (header && this.#stampsStandAlone) this.#stamp = header.start;
    const timed = header ?? (waiting ? last : null);
    // Otter leaves the name out where it does not know it. Rev leaves it out where it has not changed.
    const continuing = waiting || this.usual !== 'Name  0:03' || header?.style !== '0:03';
    this.drafts.push({
      line: number,
      speaker: speaker ?? (continuing ? (last?.speaker ?? null) : null),
      start: timed ? timed.start : this.#stamp,
      end: timed?.end,
      text,
    });
    this.#timeIsOwn = Boolean(timed);
    this.#namedHere = speaker !== null || (waiting && this.#namedHere);
    this.#noteText(number, text);
  }

  #noteText(number: number, text: string): void {
    this.#lastLine = number;
    if (text !== '' && !this.#timeIsOwn && this.#stamp !== null) this.estimated = true;
  }

  #continue({ number, text }: Line): void {
    const last = this.drafts.at(-1);
    if (!last) return this.report.leaveOut(number, text, 'Before the first utterance');
    const spoken = tidySpeech(text);
    const readsAsSpeech = endsSentence(spoken) || startsInLowerCase(spoken) || wordCount(spoken) > 6;
    const adjoins = number === this.#lastLine + 1;
    const midSentence = adjoins && !endsSentence(last.text.slice(-12));
    const afterHeaderLine = last.line === this.#lastLine;
    if (last.text !== '') {
      if (spoken === '' && /[[(*]/.test(text))
        return this.report.leaveOut(number, text, 'A sound, not speech');
      const isNote =
        /^(?:#|\/\/(?![^:]{1,40}: )|={2}|-{3}|\*{3})/.test(text) ||
        isFrontMatter(/^([^:]{1,30}):/.exec(text)?.[1] ?? '');
      if (isNote || !(readsAsSpeech || midSentence || (adjoins && !afterHeaderLine)))
        return this.report.leaveOut(number, text, 'A heading or note, not speech');

      if (afterHeaderLine && !midSentence)
        this.report.warnAt(
          number,
          'joined',
          'It has no name or time, so it is read as more of the utterance before it.',
        );
    }
    last.text += ` ${text}`;
    checkCount(
      last.text.length,
      LIMITS.charactersInUtterance,
      'character',
      `The utterance from line ${last.line}`,
    );
    this.#noteText(number, text);
  }
}

/** Whisper's .txt, and text copied from anywhere: one utterance a line. */
function bareLines(lines: readonly Line[], pasted: boolean, report: Report): Draft[] {
  const isProse = ({ written }: Line): boolean => /\p{L}/u.test(written) && !/[{}=<|\\`_]|^#/.test(written);
  const odd = lines.filter((line) => !isProse(line));
  if (!pasted && (lines.length < 4 || odd.length > lines.length * 0.1)) {
    const { written = '', number = 1 } = odd[0] ?? lines[0] ?? {};
    const cure = 'Write “Name (mm:ss): text” or “Name: text”, or use a format such as WebVTT, SRT or CSV.';
    throw new FormatError(
      `${quote(written)} has no speaker and no time, and nor has any other line. ${cure}`,
      number,
    );
  }
  report.warn('No speakers or times were found, so each line is read as one utterance.');
  return lines.map(({ number, written }) => ({ line: number, speaker: null, start: null, text: written }));
}

/** Whether names or times open enough lines to rule out a table. */
export function looksLikeDialogue(source: readonly string[]): boolean {
  const { lines } = takeApart(source.slice(0, 500), new Report());
  return lines.filter(({ header, speaker }) => header || speaker !== null).length >= lines.length * 0.3;
}

export function readPlainText(
  title: string,
  source: readonly string[],
  report: Report,
  pasted = false,
): Content {
  checkCount(source.filter((line) => line.trim() !== '').length, LIMITS.records, 'written line');
  const { lines, usual } = takeApart(source, report);
  const opened = lines.filter(({ header, speaker }) => header || speaker !== null).length;
  if (opened === 0 || (usual === null && opened === 1 && lines.length > 5)) {
    return { format: 'Text', games: [gameOf(title, spokenDrafts(bareLines(lines, pasted, report), report))] };
  }
  const turns = new Turns(usual, report);
  for (const line of lines) turns.add(line);
  // A stamp with no speech under it, as Meet writes through a silence, is no utterance.
  const stampsAlone = new Set(
    lines.flatMap(({ number, speaker, text }) => (speaker === null && text === '' ? number : [])),
  );
  const spoken = spokenDrafts(
    turns.drafts.filter(({ line, text }) => text !== '' || !stampsAlone.has(line)),
    report,
  );
  const drafts =
    spoken.every(({ speaker }) => speaker === null) && usual !== 'Name  0:03' && isCaptionSized(spoken)
      ? joinSentences(spoken)
      : spoken;
  return { format: 'Text', games: [gameOf(title, drafts, clockOf(drafts, lines, turns.estimated))] };
}

function isCaptionSized(drafts: readonly Draft[]): boolean {
  return drafts.every(({ text }) => wordCount(text) <= 40);
}

function clockOf(drafts: readonly Draft[], lines: readonly Line[], estimated: boolean): Game['clock'] {
  const first = lines.find(({ header }) => header)?.header;
  const fromZoom =
    first?.style === '[Name] 0:03' && /^\d\d?:\d\d:\d\d$/.test(first.time) && (first.start ?? 0) >= 600;
  const isOfADay = new RegExp(`^${DATE}|[ap]\\.?m\\.?$`, 'i').test(first?.time ?? '');
  if (fromZoom || isOfADay || looksLikeTimeOfDay(drafts)) return 'time-of-day';
  return estimated ? 'estimated' : undefined;
}
