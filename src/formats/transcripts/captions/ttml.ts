import { decodeHTML } from 'entities/decode';
import { escapeText } from 'entities/escape';
import { checkCount, LIMITS } from '../../limits';
import { FormatError, type Content, type Report } from '../../reading';
import { parseClock, toMillisecond } from '../../time';
import { collapseSpaces } from '../speech';
import { childrenNamed, lineFinder, parseXml, type XmlElement } from '../xml';
import { gameOfCues } from './captions';
import type { Cue } from './cues';

type TimeReader = (written: string | undefined) => number | null;

/** Times are a clock, perhaps with frames, or a count with a unit. A bare number is seconds, as in DFXP. */
function timeReader({ attributes }: XmlElement): TimeReader {
  const [more = 1, less = 1] = attributes.frameRateMultiplier?.split(/\s+/).map(Number) ?? [];
  const frameRate = (Number(attributes.frameRate ?? 30) * more) / less;
  const tickRate = Number(attributes.tickRate ?? (attributes.frameRate ? frameRate : 1));
  return (written = '') => {
    const [, clock, frames] = /^(\d+:\d\d:\d\d):(\d+)(?:\.\d+)?$/.exec(written) ?? [];
    const [, count, unit] = /^([\d.]+)([ft]?)$/.exec(written) ?? [];
    const rate = { f: frameRate, t: tickRate }[unit ?? ''] ?? 1;
    const seconds = clock
      ? (parseClock(clock) ?? NaN) + Number(frames) / frameRate
      : count
        ? +count / rate
        : parseClock(written);
    return Number.isFinite(seconds) ? seconds : null;
  };
}

function descendants(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((child) => (child.name === name ? child : descendants(child, name)));
}

/** As WebVTT would write it, with a voice for each span that has an agent. */
function markedUp(node: XmlElement | string, nameOf: (element: XmlElement) => string | undefined): string {
  if (typeof node === 'string') return escapeText(node.replace(/\s+/g, ' '));
  if (node.name === 'br') return '\n';
  if (node.name === 'metadata') return '';
  const [inside, name] = [node.content.map((part) => markedUp(part, nameOf)).join(''), nameOf(node)];
  return name ? `<v ${escapeText(name)}>${inside}` : inside;
}

function ttmlCues(root: XmlElement, lineAt: (offset: number) => number, report: Report): Cue[] {
  const timeOf = timeReader(root);
  const agents = new Map(
    descendants(root, 'agent').map((agent) => [
      agent.attributes.id,
      collapseSpaces(childrenNamed(agent, 'name')[0]?.text ?? ''),
    ]),
  );
  const nameOf = ({ attributes: { agent } }: XmlElement): string | undefined =>
    agent && (agents.get(agent) || agent);

  /** An element's times count from its parent's beginning, or in a sequence from the end of the one before. */
  const cuesIn = (element: XmlElement, from: number, above: { speaker?: string; end?: number }): Cue[] => {
    const { begin, end, dur, timeContainer } = element.attributes;
    const start = from + (begin === undefined ? 0 : (timeOf(begin) ?? NaN));
    const [ends, lasts] = [timeOf(end), timeOf(dur)];
    const own = {
      speaker: nameOf(element) ?? above.speaker,
      end: ends !== null ? from + ends : lasts !== null ? start + lasts : above.end,
    };
    if (element.name !== 'p') {
      let next = start;
      return element.children.flatMap((child) => {
        const cues = cuesIn(child, next, own);
        if (timeContainer === 'seq') next = cues.at(-1)?.end ?? next;
        return cues;
      });
    }
    const [line, text] = [lineAt(element.offset), markedUp(element, nameOf)];
    const spans = element.children
      .filter(({ attributes }) => attributes.begin)
      .map(({ attributes }) => attributes);
    const first =
      start + (begin === undefined ? (timeOf(spans[0]?.begin) ?? (own.end === undefined ? NaN : 0)) : 0);
    if (Number.isNaN(first)) report.leaveOut(line, decodeHTML(text), 'The cue’s times cannot be read');
    const last = own.end ?? start + (timeOf(spans.at(-1)?.end) ?? first - start);
    const cue = {
      line,
      id: null,
      speaker: own.speaker,
      start: toMillisecond(first),
      end: toMillisecond(last),
      lines: text.split('\n'),
    };
    return Number.isNaN(first) ? [] : [cue];
  };
  return childrenNamed(root, 'body').flatMap((body) => cuesIn(body, 0, {}));
}

/** YouTube's own XML: `<p t d>` in milliseconds, or `<text start dur>` in seconds and escaped twice. */
function youTubeCues(root: XmlElement, lineAt: (offset: number) => number): Cue[] {
  return [...descendants(root, 'p'), ...descendants(root, 'text')].flatMap((element) => {
    const { t, d = 0, start = Number(t) / 1000, dur = Number(d) / 1000 } = element.attributes;
    const text = markedUp(element, () => undefined).replace(/&amp;(?=#?\w+;)/g, '&');
    const cue = {
      line: lineAt(element.offset),
      id: null,
      start: +start,
      end: toMillisecond(+start + +dur),
      lines: [text],
    };
    return text.trim() !== '' && Number.isFinite(cue.end) ? [cue] : [];
  });
}

/** TTML, also called DFXP, IMSC or iTT. */
export function readTimedText(title: string, source: string, report: Report): Content {
  const [root, lineAt] = [parseXml(source), lineFinder(source)];
  const isTtml = root.name === 'tt';
  const cues = isTtml ? ttmlCues(root, lineAt, report) : youTubeCues(root, lineAt);
  checkCount(cues.length, LIMITS.records, 'cue');
  if (cues.length === 0) throw new FormatError('This XML has no captions with times.');
  return {
    format: isTtml ? 'TTML' : 'YouTube XML captions',
    games: [gameOfCues(title, cues, 'WebVTT', report)],
  };
}
