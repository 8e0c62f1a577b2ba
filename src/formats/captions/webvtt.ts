import type { AnalysedGame } from '../../game/analysis';
import type { Game } from '../../game/game';
import { gameOf } from '../draft';
import { parseLabelList, writeLabelList } from '../labels';
import { spansOf } from '../spans';
import { collapseSpaces } from '../speech';
import { writeClock } from '../time';
import type { Cue } from './cues';
import { plainText, voiceSpans } from './markup';

const SIGNATURE = 'WEBVTT - Werewolf Lens: ';
const LABEL_LINE = /^<c\.(person|model)>\[\w+: (.*)\]<\/c>\s*$/;

function escaped(text: string): string {
  return collapseSpaces(text).replace(
    /[&<>{]/g,
    (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? '&#123;',
  );
}

/** One cue an utterance. The labels follow the text in brackets, where other readers take them for a sound tag. */
export function writeWebVtt(game: AnalysedGame): string {
  const cues = spansOf(game).map(({ start, end, utterance: { id, speaker, text, labels, strategies } }) =>
    [
      escaped(id),
      `${writeClock(start)} --> ${writeClock(end)}`,
      speaker === null ? escaped(text) : `<v ${escaped(speaker)}>${escaped(text)}</v>`,
      labels && `<c.person>[Person: ${writeLabelList(labels)}]</c>`,
      `<c.model>[Model: ${writeLabelList(strategies)}]</c>`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
  return `${[SIGNATURE + escaped(game.title), ...cues].join('\n\n')}\n`;
}

export function isOwnWebVtt(lines: readonly string[]): boolean {
  return lines[0]?.startsWith(SIGNATURE) ?? false;
}

/** Our own cues are whole utterances, so nothing is joined, split or tidied. */
export function readOwnWebVtt(
  fallbackTitle: string,
  [header = '']: readonly string[],
  cues: readonly Cue[],
): Game {
  const drafts = cues.map(({ line, id, start, end, lines }) => {
    const labels = lines.map((text) => LABEL_LINE.exec(text)).find((match) => match?.[1] === 'person')?.[2];
    const marked = lines.filter((text) => !LABEL_LINE.test(text)).join(' ');
    return {
      line,
      id: id && plainText(id, 'WebVTT'),
      speaker: voiceSpans(marked).at(-1)?.voice ?? null,
      start,
      end,
      text: plainText(marked, 'WebVTT'),
      labels: labels === undefined ? null : parseLabelList(labels).labels,
    };
  });
  return gameOf(plainText(header.slice(SIGNATURE.length), 'WebVTT') || fallbackTitle, drafts);
}
