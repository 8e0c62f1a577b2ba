import type { SavedGame } from '../../../game/analysis';
import type { Game } from '../../../game/game';
import { writeClock } from '../../time';
import { gameOf } from '../draft';
import { EARLY_LINE, readEarlyLine, writeEarlyLine } from '../early-lines';
import { parseLabelList, writeLabelList } from '../labels';
import { spansOf } from '../spans';
import { collapseSpaces } from '../speech';
import type { Cue } from './cues';
import { voiceSpans, webVttText } from './markup';

const SIGNATURE = 'WEBVTT - Werewolf Lens: ';
const EARLY_NOTE = new RegExp(String.raw`^NOTE\s+${EARLY_LINE}\s`);
const RECOGNISED_LINE = '<c.model>[Text: recognised by a model]</c>';
const LABEL_LINE = /^<c\.(person|model)>\[\w+: (.*)\]<\/c>\s*$/;

/** Only the entities that ffmpeg knows. */
function escaped(text: string): string {
  return collapseSpaces(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Players skip a block that begins like a comment or a header. They never show an id, so any entity will do. */
function escapedId(id: string): string {
  return escaped(id).replace(/^(?=NOTE|STYLE|REGION|WEBVTT)./, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** One cue an utterance. The labels follow the text in brackets, where other readers take them for a sound tag. */
export function writeWebVtt(game: SavedGame): string {
  const { early, played } = spansOf(game);
  const notes = early.map((span) => `NOTE ${EARLY_LINE} ${escaped(writeEarlyLine(span))}`);
  const cues = played.map(
    ({ start, end, utterance: { id, speaker, text, labels, strategies, recognised } }) =>
      [
        escapedId(id),
        `${writeClock(start)} --> ${writeClock(end)}`,
        speaker === null ? escaped(text) : `<v ${escaped(speaker)}>${escaped(text)}</v>`,
        recognised && RECOGNISED_LINE,
        labels && `<c.person>[Person: ${writeLabelList(labels)}]</c>`,
        ...(strategies ? [`<c.model>[Model: ${writeLabelList(strategies)}]</c>`] : []),
      ]
        .filter(Boolean)
        .join('\n'),
  );
  return `${[SIGNATURE + escaped(game.title), ...notes, ...cues].join('\n\n')}\n`;
}

export function isOwnWebVtt(lines: readonly string[]): boolean {
  return lines[0]?.startsWith(SIGNATURE) ?? false;
}

/** Our own cues are whole utterances, so nothing is joined, split or tidied. */
export function readOwnWebVtt(
  fallbackTitle: string,
  fileLines: readonly string[],
  cues: readonly Cue[],
): Game {
  const early = fileLines.flatMap((text, at) =>
    EARLY_NOTE.test(text) ? [readEarlyLine(webVttText(text.replace(EARLY_NOTE, '')), at + 1)] : [],
  );
  const drafts = cues.map(({ line, id, start, end, lines }) => {
    const labels = lines.map((text) => LABEL_LINE.exec(text)).find((match) => match?.[1] === 'person')?.[2];
    const marked = lines.filter((text) => !LABEL_LINE.test(text)).join(' ');
    return {
      line,
      id: id && webVttText(id),
      speaker: voiceSpans(marked).at(-1)?.voice ?? null,
      start,
      end,
      text: webVttText(marked),
      labels: labels === undefined ? null : parseLabelList(labels).labels,
      recognised: lines.some((text) => text.trim() === RECOGNISED_LINE),
    };
  });
  const title = webVttText(fileLines[0]?.slice(SIGNATURE.length) ?? '');
  return gameOf(title || fallbackTitle, [...early, ...drafts]);
}
