import { describeOtherKind, isZip } from '../file-kind';
import { checkCount, LIMITS } from '../limits';
import { FormatError, type Content, type Report } from '../reading';
import { captionDialect } from './captions/cues';
import { decodeText } from './decode-text';
import { looksLikeJson, parseJson } from './json/parse-json';
import { looksLikeDialogue, readPlainText } from './plain-text';
import { findHeader } from './tables/find-header';
import { readTables } from './tables/read-tables';
import type { TableChoice } from './tables/table';

export interface ReadOptions {
  /** The user's answer to an `AmbiguousTableError`, or their correction of `Reading.table`. */
  columns?: TableChoice;
  /** The user typed or pasted this, so even one line without a name or a time is speech. */
  pasted?: boolean;
}

interface Job extends ReadOptions {
  title: string;
  report: Report;
}

const OTHER_TEXT: [RegExp, string][] = [
  [
    /^\s*<(?:!doctype html|html)/i,
    'a web page, not a transcript. Copy the transcript’s text and paste it here',
  ],
  [/^\s*<(?:\?xml|svg)/i, 'XML, but neither ELAN nor TTML. Export it as WebVTT, SRT or CSV'],
  [/^\s*"Praat chronological/, 'a chronological TextGrid. In Praat, choose “Save as text file”'],
];

async function readJson(text: string, { title, report, columns }: Job): Promise<Content> {
  const json = parseJson(text);
  const [analysis, dataset] = await Promise.all([import('../analysis-file'), import('./dataset-json')]);
  if (analysis.isAnalysisFile(json)) return analysis.readAnalysisFile(json, report);
  if (dataset.isDatasetJson(json))
    return { format: 'Dataset JSON', games: dataset.readDatasetGames(json, title) };
  return (await import('./json/read-json')).readOtherJson(title, json, report, columns);
}

async function readText(text: string, job: Job): Promise<Content> {
  const { title, report, columns, pasted } = job;
  if (text.trim() === '') throw new FormatError('The file is empty.');
  if (looksLikeJson(text)) return readJson(text, job);
  const opening = text.slice(0, 5000);
  if (/^\s*</.test(opening) && opening.includes('<ANNOTATION_DOCUMENT'))
    return (await import('./elan')).readElan(title, text, report);
  if (/^\s*</.test(opening) && /<(?:(?:\w+:)?tt|timedtext|transcript)[\s>]/.test(opening))
    return (await import('./captions/ttml')).readTimedText(title, text, report);
  if (/^\s*(?:File type = )?"ooTextFile/.test(opening))
    return (await import('./textgrid')).readTextGrid(title, text, report);
  const other = OTHER_TEXT.find(([pattern]) => pattern.test(opening));
  if (other) throw new FormatError(`This is ${other[1]}.`);

  const lines = text.split('\n', LIMITS.lines + 1);
  if (lines.length > LIMITS.lines)
    checkCount(text.length - text.replaceAll('\n', '').length + 1, LIMITS.lines, 'line');
  const tooLong = lines.findIndex(({ length }) => length > LIMITS.charactersInUtterance);
  if (tooLong >= 0) {
    throw new FormatError(
      `The line is longer than the limit of ${LIMITS.charactersInUtterance.toLocaleString('en')} characters.`,
      tooLong + 1,
    );
  }
  if (/^\s*\[(?:Script Info|Events|V4\+? Styles)\]\s*$/im.test(opening))
    return (await import('./captions/substation')).readSubStation(title, lines, report);
  if (/^\s*@/.test(opening) && /^@(?:Begin|Participants:)/m.test(opening))
    return (await import('./talkbank')).readTalkBank(title, lines, report);
  const dialect = captionDialect(lines);
  if (dialect) return (await import('./captions/captions')).readCaptions(title, lines, dialect, report);

  const { findTableSigns, readDelimited } = await import('./tables/delimited');
  const signs = findTableSigns(lines);
  if (!signs || (signs.likelihood === 'possible' && looksLikeDialogue(lines)))
    return readPlainText(title, lines, report, pasted);
  const format = signs.separator === '\t' ? 'Tab-separated table' : 'CSV';
  return readTables(format, title, [readDelimited(text, signs.separator)], report, columns);
}

async function readArchive(bytes: Uint8Array, job: Job): Promise<Content> {
  const { title, report, columns } = job;
  const names = [...(await import('./zip')).listZip(bytes).keys()];
  if (names.includes('xl/workbook.xml')) {
    const { readWorkbook } = await import('./tables/workbook');
    return readTables('Excel workbook', title, await readWorkbook(bytes), report, columns);
  }
  const { isWordPart, readWord } = await import('./word');
  if (names.some(isWordPart)) {
    const { text, table } = readWord(bytes);
    const format = 'Word document';
    const isTable =
      table &&
      (findHeader(table.rows) !== null ||
        table.rows.some(({ cells }) => cells.length > 2) ||
        !looksLikeDialogue(text.split('\n')));
    return isTable
      ? readTables(format, title, [table], report, columns)
      : { ...(await readText(text, job)), format };
  }
  if (names.includes('content.xml'))
    throw new FormatError('This is an OpenDocument file. Save it as .xlsx, .docx or CSV.');
  throw new FormatError(
    'This is a zip archive, but no Word or Excel file. Unpack it, and open the files inside.',
  );
}

/** Tells the format by content alone, and loads only the reader that it needs. */
export async function readByContent(bytes: Uint8Array, job: Job): Promise<Content> {
  if (isZip(bytes)) return readArchive(bytes, job);
  const other = describeOtherKind(bytes);
  if (other) throw new FormatError(`This is ${other}.`);
  return readText(decodeText(bytes, job.report), job);
}
