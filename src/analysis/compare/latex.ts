import type { Comparison } from './comparison';
import { wideLines } from './tables';
import { captionOf, extentInWords, labelsInWords } from './wording';

const ESCAPES: Record<string, string> = {
  '\\': String.raw`\textbackslash{}`,
  '~': String.raw`\textasciitilde{}`,
  '^': String.raw`\textasciicircum{}`,
  '<': String.raw`\textless{}`,
  '>': String.raw`\textgreater{}`,
  '|': String.raw`\textbar{}`,
  // After the \\ that ends a row, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '–': '--',
  '’': "'",
  '“': '``',
  '”': "''",
};

function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\~^<>|[*−–’“”&%$#_{}]/g, (special) => ESCAPES[special] ?? `\\${special}`);
}

const stacked = (heading: string): string =>
  String.raw`\shortstack[r]{${escaped(heading).replace(/ (?=\S+$)/, String.raw`\\`)}}`;
const ragged = (line: string): string => String.raw`\raggedright ${line}`;
const row = (cells: readonly string[]): string => `${cells.join(' & ')} \\\\`;

/** A table that needs no package. `cautions` follow the caption. */
export function latexOf(comparison: Comparison, cautions: readonly string[]): string {
  const { groups } = comparison;
  const { headings, rows } = wideLines(comparison);
  const [grouping = '', ...others] = headings;
  const small = (cell: string): string => cell && String.raw`{\tiny ${escaped(cell)}}`;
  const body = rows.flatMap(([rates, intervals], place) => [
    ...(place === groups.length ? [String.raw`\hline`] : []),
    ragged(row(rates.map(escaped))),
    ...(intervals.some(Boolean) ? [row(intervals.map(small))] : []),
  ]);
  const caption = [
    captionOf(comparison),
    `${extentInWords(comparison)}.`,
    labelsInWords(comparison),
    ...cautions,
  ];
  return [
    String.raw`\begin{table*}`,
    String.raw`\centering\scriptsize\setlength{\tabcolsep}{2.5pt}\renewcommand{\arraystretch}{1.25}`,
    String.raw`\begin{tabular}{p{2.2cm}${'r'.repeat(others.length)}}`,
    String.raw`\hline`,
    ragged(row([escaped(grouping), ...others.map(stacked)])),
    String.raw`\hline`,
    ...body,
    String.raw`\hline`,
    String.raw`\end{tabular}`,
    String.raw`\caption{${escaped(caption.join(' '))}}`,
    String.raw`\end{table*}`,
    '',
  ].join('\n');
}
