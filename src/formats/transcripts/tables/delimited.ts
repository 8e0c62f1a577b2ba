import Papa from 'papaparse';
import type { SavedGame } from '../../../game/analysis';
import { STRATEGIES } from '../../../game/strategy';
import { FormatError } from '../../reading';
import { withUniqueIds } from '../draft';
import { writeLabelList } from '../labels';
import { CSV_HEADER, RECOGNISED_HEADING, withFormulaGuard } from './csv-layout';
import { findHeader } from './find-header';
import { writeMoves } from './move-cells';
import { profileOf } from './profile';
import { filledCells, rowsOf, type Row, type Table } from './table';

const SEPARATORS = ['\t', ';', ',', '|'];
const LINES_SAMPLED = 200;

function split(text: string, separator: string): { rows: Row[]; badQuoteAt: number | null } {
  const padded = new RegExp(`^[^\\n]*\\w"?[${separator}] +"?\\w`).test(text.slice(0, 500));
  const source =
    padded && separator !== '\t' ? text.replace(new RegExp(`([${separator}]) +"(?!")`, 'g'), '$1"') : text;
  const { data, errors } = Papa.parse<string[]>(source, { delimiter: separator, newline: '\n' });
  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return { line, cells };
  });
  const [error] = errors;
  // ELAN, Whisper and people write quotes as they come, even at the start of a cell.
  if (text.includes('"') && (error || (separator === '\t' && nextLine - 1 > rows.length))) {
    const plain = rowsOf(text.split('\n').map((line) => line.split(separator)));
    const widths = new Set(
      plain.slice(plain.findIndex(({ cells }) => cells.length > 1)).map(({ cells }) => cells.length),
    );
    const quotesPair = plain.every(({ cells }) => cells.every((cell) => !/^"[^"]*$/.test(cell)));
    if ((widths.size === 1 && (quotesPair || separator === '\t')) || (error && separator === '\t'))
      return { rows: plain, badQuoteAt: null };
  }
  return { rows: rows.filter(filledCells), badQuoteAt: error ? (rows[error.row ?? 0]?.line ?? 1) : null };
}

/** `sure`: it has a header or a column of times. `possible`: its rows merely have the same number of cells. */
export interface TableSigns {
  separator: string;
  likelihood: 'sure' | 'possible';
}

function scoreOf(sample: string, separator: string): number {
  const { rows } = split(sample, separator);
  const header = rows[findHeader(rows) ?? -1];
  const below = rows.filter(({ line }) => line > (header?.line ?? 0));
  const divided = below.filter(({ cells }) => cells.length > 1);
  // Speech has commas too, and now and then words between them that could be headings.
  const needed = separator === ',' && header ? Math.min(filledCells(header), 3) : 2;
  const headed = below.filter(({ cells }) => cells.length >= needed).length >= below.length / 2;
  if (header && header.cells.length > 1 && headed) return 2 + filledCells(header);
  const width = divided[Math.floor(divided.length / 2)]?.cells.length ?? 0;
  const even = divided.filter(({ cells }) => cells.length === width);
  // The comma of `00:00:03,200 Maren: …` separates no cells.
  if (divided.length < rows.length * 0.6 || (separator === ',' && /^\W?[\d:]+,\d{3}[^,\d]/m.test(sample)))
    return 0;
  const kinds = Array.from({ length: Math.min(width, 20) }, (_, column) => profileOf(divided, column).kind);
  const isEven = even.length >= divided.length * 0.8;
  if (kinds.includes('time') && (isEven || separator === '\t')) return 2;
  return isEven &&
    rows.length > 1 &&
    (separator !== ',' || width > 2 || kinds.includes('name')) &&
    even.some(({ cells }) => !cells[1]?.startsWith(' '))
    ? 1
    : 0;
}

export function findTableSigns(lines: readonly string[]): TableSigns | null {
  const [, declared] = /^"?sep=(.)"?$/i.exec(lines[0] ?? '') ?? [];
  if (declared && SEPARATORS.includes(declared)) return { separator: declared, likelihood: 'sure' };
  const sample = lines
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, LINES_SAMPLED)
    .join('\n')
    .slice(0, 200_000);
  const scored = SEPARATORS.filter((separator) => sample.includes(separator)).map((separator) => ({
    separator,
    score: scoreOf(sample, separator),
  }));
  const [best] = scored.sort((first, second) => second.score - first.score);
  if (best && best.score > 0)
    return { separator: best.separator, likelihood: best.score > 1 ? 'sure' : 'possible' };
  return /^"?(?:text|utterance)"?\n/i.test(sample) ? { separator: '\t', likelihood: 'possible' } : null;
}

export function readDelimited(text: string, separator: string): Table {
  const { rows, badQuoteAt } = split(text, separator);
  if (badQuoteAt !== null) {
    throw new FormatError(
      'A cell opens a double quote and does not close it. Inside quotes, write a quote twice: "".',
      badQuoteAt,
    );
  }
  // Neither Excel's `sep=;` nor the rule under a Markdown header is a row.
  const [first, ...others] = rows.filter(({ cells }) => !/^sep=$|^[\s:]*-{3}[\s:-]*$/i.test(cells.join('')));
  // R writes no heading over its row numbers.
  const numbered =
    first &&
    others.every(
      ({ cells }) =>
        cells.length === first.cells.length + 1 && /^\d+$/.test(cells[0] ?? '') && cells.at(-1) !== '',
    );
  const top =
    numbered && findHeader([first, ...others]) === 0 && others.length > 1
      ? { ...first, cells: ['', ...first.cells] }
      : first;
  return { name: '', separator, rows: top ? [top, ...others] : [] };
}

/** One row an utterance. The byte order mark tells Excel that the file is UTF-8. */
export function writeCsv(games: readonly SavedGame[]): string {
  // Games with one title would be read back as one game.
  const titled = withUniqueIds(games.map((game) => ({ game, id: game.title.trim() || 'Game' })));
  const isAnyRecognised = games.some(({ utterances }) => utterances.some(({ recognised }) => recognised));
  const header = isAnyRecognised ? [...CSV_HEADER, RECOGNISED_HEADING] : CSV_HEADER;
  const rows = titled.flatMap(({ id: title, game: { players, utterances } }) => {
    const byName = new Map(players.map((player) => [player.name, player]));
    return utterances.map((utterance) => {
      const { id, speaker, start, end, text, labels, strategies, probabilities, givenMoves, moves } =
        utterance;
      const player = speaker === null ? undefined : byName.get(speaker);
      const chances = STRATEGIES.map(
        (strategy) => probabilities && Number(probabilities[strategy].toFixed(4)),
      );
      const cells = [
        title,
        id,
        speaker,
        start,
        end,
        text,
        labels && writeLabelList(labels),
        strategies && writeLabelList(strategies),
        ...chances,
        player?.startRole,
        player?.endRole,
        player?.votedFor,
        givenMoves && writeMoves(givenMoves),
        moves && writeMoves(moves),
        ...(isAnyRecognised ? [utterance.recognised ? 'yes' : 'no'] : []),
      ];
      return cells.map((cell) => (typeof cell === 'string' ? withFormulaGuard(cell) : cell));
    });
  });
  const needsQuotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `\ufeff${Papa.unparse([header, ...rows], { quotes: needsQuotes })}\r\n`;
}
