import * as v from 'valibot';
import { utteranceSchema } from '../../game/game-schema';
import { FormatError, quote } from '../reading';
import { parseOrRefuse } from '../schema';
import { toMillisecond } from '../time';
import type { Draft } from './draft';
import type { Span } from './spans';

// WebVTT and ELAN have no time before zero. What was said before the video begins is kept as JSON in a comment.

/** Names such a comment. */
export const EARLY_LINE = 'beforeVideo';

export function writeEarlyLine({ utterance, start, end }: Span): string {
  const times = { start: toMillisecond(start), end: toMillisecond(end) };
  return JSON.stringify(v.parse(utteranceSchema, { ...utterance, ...times }));
}

export function readEarlyLine(written: string, line: number): Draft {
  try {
    return { ...parseOrRefuse(utteranceSchema, JSON.parse(written)), line };
  } catch {
    throw new FormatError(`The utterance ${quote(written)}, from before the video, is damaged.`, line);
  }
}
