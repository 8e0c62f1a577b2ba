// What `stats` prints.
import { max, transpose } from 'd3';
import type { Comparison } from '../analysis/compare/comparison';
import { latexOf } from '../analysis/compare/latex';
import { methodsOf, type Labeller } from '../analysis/compare/methods';
import { differenceGrid, ratesGrid, wideLines } from '../analysis/compare/tables';
import {
  captionOf,
  cautionsOf,
  emptyFactors,
  extentInWords,
  labelsInWords,
  leftOutInWords,
  type SetDoubts,
} from '../analysis/compare/wording';
import { writeGrid } from '../formats/tidy/grid';
import { LensError } from '../game/errors';
import { warn } from './progress';

export const FORMATS = ['text', 'csv', 'latex'] as const;
export const SHEET_HINT =
  'To give roles, votes and tags, save what --blank-sheet prints, fill it in, and add --sheet FILE.';

interface Printing {
  format: (typeof FORMATS)[number];
  isDifferenceAsked: boolean;
  labeller: Labeller | null;
  doubts: SetDoubts;
}

/** A heading's last word goes on a second line, so that the table is narrower. */
const onTwoLines = (heading: string): string[] => /^(.*) (\S+)$/.exec(heading)?.slice(1) ?? ['', heading];

function reportOf(comparison: Comparison): string {
  const { headings, rows } = wideLines(comparison);
  const [grouping = '', ...others] = headings;
  const lines = [...transpose<string>([['', grouping], ...others.map(onTwoLines)]), ...rows.flat()]
    .filter((cells) => cells.some(Boolean))
    .map((cells) => cells.map((cell) => cell.replace(/\p{Cc}/gu, ' ').replaceAll('−', '-')));
  const widths = headings.map((_, at) => max(lines, (cells) => cells[at]?.length) ?? 0);
  const table = lines.map((cells) =>
    cells
      .map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );

  return [
    captionOf(comparison),
    [`${extentInWords(comparison)}.`, labelsInWords(comparison), leftOutInWords(comparison)]
      .filter(Boolean)
      .join(' '),
    '',
    ...table,
  ].join('\n');
}

/** The tables go to standard output, and their cautions to standard error. */
export function print(
  asked: readonly Comparison[],
  { format, isDifferenceAsked, labeller, doubts }: Printing,
): void {
  const comparisons = asked.filter(({ groups }) => groups.length > 0);
  if (asked[0] && comparisons.length === 0)
    throw new LensError(`Nothing could be counted. ${leftOutInWords(asked[0]) ?? ''}`.trim());
  const writers = {
    text: () =>
      comparisons.map((one) => `${reportOf(one)}\n\nMethods: ${methodsOf(one, labeller)}\n`).join('\n'),
    latex: () => comparisons.map((one) => latexOf(one, cautionsOf(one, doubts))).join('\n'),
    csv: () => writeGrid((isDifferenceAsked ? differenceGrid : ratesGrid)(comparisons)),
  };
  process.stdout.write(writers[format]());
  const notes = comparisons.flatMap((one) => [
    format !== 'text' && leftOutInWords(one),
    ...cautionsOf(one, doubts),
    emptyFactors(one).length > 0 && SHEET_HINT,
  ]);
  for (const text of new Set(notes)) if (text) warn(text);
}
