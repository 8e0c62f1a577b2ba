// A comparison as rows: long for programs, and wide for people.
import { freeHeading, type Grid } from '../../formats/tidy/grid';
import type { Estimate } from '../../metrics/bootstrap';
import type { Comparison, Group } from './comparison';
import { MEASURES } from './question';
import { estimateInWords, whoseLabels } from './wording';

const rounded = (number = NaN): number | null => (Number.isNaN(number) ? null : Number(number.toFixed(6)));
const endsOf = ({ value, low, high }: Estimate): (number | null)[] => [value, low, high].map(rounded);

const ABOUT = ['kind', 'measure', 'labels', 'per'];
const FIGURES = ['games', 'players', 'lines', 'minutes', 'count', 'mean_words', 'rate', 'low', 'high'];

function about(comparison: Comparison, at: number): string[] {
  const { of, per } = comparison.question;
  return [of === 'moves' ? 'move' : 'strategy', MEASURES[of][at] ?? '', whoseLabels(comparison), per];
}

/** A row for each group and measure. The comparisons are grouped alike. */
export function ratesGrid(comparisons: readonly Comparison[]): Grid {
  const factors = comparisons[0]?.question.by.map(({ name }) => name) ?? [];
  const taken = new Set<string>();
  const columns = [...factors, ...ABOUT, ...FIGURES].map((name) => freeHeading(name, taken));
  const rows = comparisons.flatMap((comparison) =>
    comparison.groups.flatMap(({ values, games, players, lines, minutes, counts, meanWords, rates }) =>
      rates.map((rate, at) => [
        ...values,
        ...about(comparison, at),
        ...[games, players, lines, comparison.question.per === 'minute' ? minutes : NaN].map(rounded),
        ...[counts[at], meanWords[at]].map(rounded),
        ...endsOf(rate),
      ]),
    ),
  );
  return { columns, rows };
}

export function differenceGrid(comparisons: readonly Comparison[]): Grid {
  return {
    columns: ['first', 'second', ...ABOUT, 'first_games', 'second_games', 'difference', 'low', 'high'],
    rows: comparisons.flatMap((comparison) => {
      if (!comparison.difference) return [];
      const { first, second, rates } = comparison.difference;
      return rates.map((rate, at) => [
        first.name,
        second.name,
        ...about(comparison, at),
        first.games,
        second.games,
        ...endsOf(rate),
      ]);
    }),
  };
}

export interface WideRow {
  name: string;
  /** None in the row of a difference. */
  group?: Group;
  /** One for each measure. */
  cells: { rate: string; interval: string }[];
}

export function groupRow({ question }: Comparison, group: Group): WideRow {
  return { name: group.name, group, cells: group.rates.map((rate) => estimateInWords(rate, question)) };
}

export function differenceRows({ question, difference }: Comparison): WideRow[] {
  if (!difference) return [];
  const cells = difference.rates.map((rate) => estimateInWords(rate, question, true));
  return [{ name: `${difference.first.name} minus ${difference.second.name}`, cells }];
}

/** The headings, then two lines for each group and for the difference: its rates, and their intervals. */
export function wideLines(comparison: Comparison): { headings: string[]; rows: [string[], string[]][] } {
  const { question, groups } = comparison;
  const grouping = question.by.map(({ title }) => title).join(', ');
  const wide = [...groups.map((group) => groupRow(comparison, group)), ...differenceRows(comparison)];
  return {
    headings: [grouping, 'Games', 'Players', 'Lines', ...MEASURES[question.of]],
    rows: wide.map(({ name, group, cells }) => [
      [
        name,
        ...[group?.games, group?.players, group?.lines].map((count) => String(count ?? '')),
        ...cells.map(({ rate }) => rate),
      ],
      ['', '', '', '', ...cells.map(({ interval }) => interval)],
    ]),
  };
}
