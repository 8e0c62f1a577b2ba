import { decodeHTML, decodeHTMLStrict } from 'entities/decode';
import { collapseSpaces } from '../speech';
import type { Dialect } from './cues';

const ANY_TAG = /<\/?(?:[a-z][^<>]{0,500}|\d[\d:.]{0,20})?>/gi;
/** SRT has no way to escape `<`, so only the tags that players know are markup. */
const KNOWN_TAG =
  /<\/? ?(?:[ibuscvp]|font|span|div|em|strong|ruby|lang|\d+:[\d:.]{1,20})(?:[\s.][^<>]{0,500})?>/gi;
const VOICE = /<v(?:\.[^\s<>]*)?(?:\s([^<>]{0,500}))?>/i;

/** Read by the standard alone, in which braces are text. */
export function webVttText(marked: string): string {
  return collapseSpaces(decodeHTML(marked.replace(ANY_TAG, '')));
}

export function plainText(marked: string, dialect: Dialect): string {
  const spaced = marked.replace(/<rt>[^<]*(?:<\/rt>)?/gi, '').replace(/<br ?\/?>/gi, ' ');
  const unstyled = spaced.replace(/\{(?:\\[a-z\d]|[ycfsp]:)[^{}]{0,200}\}|\{\/?[ibu]\}/gi, '');
  if (dialect === 'WebVTT') return webVttText(unstyled);
  return collapseSpaces(decodeHTMLStrict(unstyled.replace(KNOWN_TAG, '').replace(/\\[Nnh]/g, ' ')));
}

export interface VoiceSpan {
  voice: string | null;
  marked: string;
}

/** Cuts a cue's text where a `<v Name>` begins. A voice runs on over line ends. */
export function voiceSpans(marked: string): VoiceSpan[] {
  const [before = '', ...parts] = marked.split(VOICE);
  const spans: VoiceSpan[] = [{ voice: null, marked: before }];
  for (let at = 0; at < parts.length; at += 2) {
    spans.push({ voice: collapseSpaces(decodeHTML(parts[at] ?? '')) || null, marked: parts[at + 1] ?? '' });
  }
  return spans;
}
