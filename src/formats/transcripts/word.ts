import { FormatError } from '../reading';
import { rowsOf, type Table } from './tables/table';
import { childrenNamed, parseXml, type XmlElement } from './xml';
import { unzipTexts } from './zip';

/** Formatting, pictures, field codes and text that tracked changes took out. */
const NOT_TEXT = new Set([
  'pPr',
  'rPr',
  'drawing',
  'pict',
  'object',
  'AlternateContent',
  'del',
  'moveFrom',
  'instrText',
  'rt',
]);
const CHARACTERS: Partial<Record<string, string>> = {
  br: '\n',
  cr: '\n',
  tab: '\t',
  ptab: '\t',
  noBreakHyphen: '-',
};

export interface WordDocument {
  /** Every paragraph, and every row of a table with tabs between its cells. */
  text: string;
  /** Its tables as one, if they hold most of the text. */
  table: Table | null;
}

export function isWordPart(name: string): boolean {
  return /^word\/document\d*\.xml$/.test(name);
}

/** Content controls and tracked changes can wrap rows and cells. */
function within(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((child) =>
    child.name === name ? child : NOT_TEXT.has(child.name) ? [] : within(child, name),
  );
}

function gridOf(table: XmlElement): string[][] {
  return within(table, 'tr').map((row) => within(row, 'tc').map((cell) => textOf(cell).trim()));
}

function textOf(element: XmlElement): string {
  if (NOT_TEXT.has(element.name)) return '';
  if (element.name === 't') return element.text;
  if (element.name === 'tbl')
    return gridOf(element)
      .map((cells) => `${cells.join('\t')}\n`)
      .join('');
  return (
    CHARACTERS[element.name] ?? element.children.map(textOf).join('') + (element.name === 'p' ? '\n' : '')
  );
}

export function readWord(bytes: Uint8Array): WordDocument {
  const [xml = ''] = unzipTexts(bytes, isWordPart).values();
  const [body] = childrenNamed(parseXml(xml), 'body');
  if (!body) throw new FormatError('The Word document has no body.');
  const text = textOf(body);
  const grid = within(body, 'tbl')
    .flatMap(gridOf)
    .filter((cells) => cells.length > 1);
  if (grid.flat().join('\t').length < text.trim().length / 2) return { text, table: null };
  // Paragraphs around the table become rows of one cell, which are reported as left out.
  const rows = body.children.flatMap((child) =>
    child.name === 'tbl'
      ? gridOf(child)
      : within(child, 'tbl').length > 0
        ? within(child, 'tbl').flatMap(gridOf)
        : [[textOf(child)]],
  );
  return { text, table: { name: '', rows: rowsOf(rows) } };
}
