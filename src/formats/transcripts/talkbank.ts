import { checkCount, LIMITS } from '../limits';
import type { Content, Report } from '../reading';
import { gameOf, spokenDrafts, type Draft } from './draft';

/** Milliseconds, between two control characters that a copy may have lost. */
const BULLET = /\p{Cc}?(?<![\w_])(\d+)_(\d+)(?![\w_])\p{Cc}?/gu;
/** Codes in brackets, events, pauses, linkers, untranscribed and omitted words, and a word's marker. */
const CODE =
  /\[[^[\]]{0,200}\]|&[=*{}]\S+|\([\d:.]+\)|(?<!\S)(?:\+["^<,+](?= )|xxx|yyy|www|0\p{L}*)(?![^\s.,?!])|@[\w:$]+/gu;

function spokenIn(written: string, onRemove: (code: string) => void): string {
  return written
    .replace(BULLET, ' ')
    .replace(CODE, (code) => (onRemove(code), ''))
    .replace(/\+\.\.[.?]/g, '…')
    .replace(/\+[/"!]*(?=[.?])|&[-+~]?(?=\p{L})|[<>()⌈⌉⌊⌋↑↓‡„]|(?<=\p{L}):/gu, '')
    .replace(/(?<=\p{L})[+_](?=\p{L})/gu, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[.,?!…](?: |$))/g, '')
    .replace(/^[ .?!]*$/, '');
}

/** TalkBank's CHAT: `*` begins a speaker's line, `@` a header and `%` a tier of codes; a tab continues any of them. */
export function readTalkBank(title: string, lines: readonly string[], report: Report): Content {
  const entries: { line: number; text: string }[] = [];
  for (const [at, text] of lines.entries()) {
    const last = entries.at(-1);
    if (last && /^\s+\S/.test(text)) last.text += text;
    else if (text.trim() !== '') entries.push({ line: at + 1, text });
  }
  checkCount(entries.length, LIMITS.records, 'written line');
  const drafts = entries.flatMap(({ line, text }): Draft[] => {
    const [, speaker, said = ''] = /^\*([^:]{1,40}):(.*)/s.exec(text) ?? [];
    if (!speaker) {
      if (/^(?:%|@Comment)/.test(text)) report.setAside(line, text, 'Codes or a comment, not speech');
      else if (!text.startsWith('@')) report.leaveOut(line, text, 'It names no speaker');
      return [];
    }
    const bullets = [...said.matchAll(BULLET)];
    const [start = null, end] = [bullets[0]?.[1], bullets.at(-1)?.[2]].map((time) =>
      time ? +time / 1000 : null,
    );
    return [
      { line, speaker, start, end, text: spokenIn(said, (code) => report.remove(line, code, 'A CHAT code')) },
    ];
  });
  return { format: 'TalkBank CHAT', games: [gameOf(title, spokenDrafts(drafts, report))] };
}
