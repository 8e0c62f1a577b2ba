import type { Analysis } from '../game/analysis';
import { LensError } from '../game/errors';
import type { Game } from '../game/game';
import { counted } from '../game/wording';
import type { TablePreview } from './transcripts/tables/table';

export interface LeftOutLine {
  /** From 1. A row in a workbook, and a place in the list in a JSON file. */
  line: number;
  text: string;
  reason: string;
}

export interface Reading {
  /** For people to read: "WebVTT", "Excel workbook". */
  format: string;
  games: Game[];
  warnings: string[];
  leftOut: LeftOutLine[];
  /** What was taken out of lines that were kept. */
  removed: LeftOutLine[];
  /** Why the result looks wrong. The user is asked to check it. */
  doubts: string[];
  /** The whole of an analysis file, predictions included. */
  saved?: Analysis;
  /** What each of its games carries as `results`, not yet checked. */
  results?: unknown[];
  /** How a table's columns were taken, so that the user can say otherwise. */
  table?: TablePreview;
}

/** What one format's reader returns. Its warnings and left-out lines go to the `Report`. */
export type Content = Omit<Reading, 'warnings' | 'leftOut' | 'removed' | 'doubts'>;

/** A refusal. Readers give the cause and the line; `readTranscript` adds the file's name. */
export class FormatError extends LensError {
  override name = 'FormatError';

  constructor(
    readonly reason: string,
    readonly line: number | null = null,
  ) {
    super(line === null ? reason : `Line ${line}: ${reason}`);
  }

  inFile(fileName: string): this {
    this.message = `${fileName}${this.line === null ? '' : `, line ${this.line}`}: ${this.reason}`;
    return this;
  }
}

/** Collects what a reader has to say about a file that it does not refuse. */
export class Report {
  readonly warnings: string[] = [];
  readonly leftOut: LeftOutLine[] = [];
  readonly removed: LeftOutLine[] = [];
  /** How much of the file's text is in no utterance, although it may be speech. */
  lostCharacters = 0;

  readonly #repeats = new Map<string, { place: number; first: string; others: number }>();

  warn(text: string): void {
    if (!this.warnings.includes(text)) this.warnings.push(text);
  }

  /** One warning for each `kind` of fault, which names its first line and counts the others. */
  warnAt(line: number, kind: string, text: string): void {
    const repeat = this.#repeats.get(kind) ?? {
      place: this.warnings.length,
      first: `Line ${line}: ${text}`,
      others: -1,
    };
    this.#repeats.set(kind, repeat);
    const more = ++repeat.others > 0 ? ` The same goes for ${counted(repeat.others, 'more line')}.` : '';
    this.warnings[repeat.place] = repeat.first + more;
  }

  warnOfBadTime(line: number, written: string): void {
    this.warnAt(line, 'time', `${quote(written)} is not a time, so the utterance has none.`);
  }

  leaveOut(line: number, text: string, reason: string): void {
    this.lostCharacters += text.length;
    this.setAside(line, text, reason);
  }

  remove(line: number, text: string, reason: string): void {
    this.lostCharacters += text.length;
    this.removed.push({ line, text: shorten(text.trim(), 500), reason });
  }

  /** Leaves out a line that the format itself marks as no speech. */
  setAside(line: number, text: string, reason: string): void {
    this.leftOut.push({ line, text: shorten(text.trim(), 500), reason });
  }
}

function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A piece of the user's file, short enough for a message. */
export function quote(text: string): string {
  return `“${shorten(text.trim(), 60).replace(/[\s\p{Cc}]+/gu, ' ')}”`;
}
