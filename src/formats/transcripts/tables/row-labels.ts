import { isStrategy, STRATEGIES, type Strategy } from '../../../game/strategy';
import { quote, type Report } from '../../reading';
import { parseLabelList, strategyNamed } from '../labels';
import { isNoValue } from './cell-times';
import { markIn } from './profile';
import { cellOf, type ColumnRole, type Row } from './table';

/** What a row's label cells say: `undefined` if they are all empty, null if they cannot be understood. */
function labelsWritten(
  row: Row,
  roles: readonly ColumnRole[],
  report: Report,
): Strategy[] | null | undefined {
  const found: Strategy[] = [];
  let [written, understood] = [false, true];
  for (const [column, role] of roles.entries()) {
    const cell = role === 'labels' || isStrategy(role) ? cellOf(row, column) : '';
    if (cell === '' || (isNoValue(cell) && !/^(?:none|-)$/i.test(cell))) continue;
    written = true;
    if (isStrategy(role)) {
      const mark = markIn(cell) ?? (strategyNamed(cell) === role || null);
      if (mark) found.push(role);
      if (mark !== null) continue;
      report.warnAt(
        row.line,
        'mark',
        `${quote(cell)} under ${role} is neither 1 nor 0, so the row has no labels.`,
      );
      return null;
    }
    const { labels, unknown } = parseLabelList(cell);
    found.push(...labels);
    if (!unknown[0]) continue;
    report.warnAt(
      row.line,
      'label',
      `${quote(unknown[0])} is not one of the six strategies, and is left out.`,
    );
    understood = false;
  }
  if (!written) return undefined;
  return understood || found.length > 0 ? STRATEGIES.filter((strategy) => found.includes(strategy)) : null;
}

/** A person's labels for each row. An empty cell is No Strategy only in a table that has no other way to say so. */
export function labelsOfRows(
  rows: readonly Row[],
  roles: readonly ColumnRole[],
  blankIsUnlabelled: boolean,
  report: Report,
): (Strategy[] | null)[] {
  const written = rows.map((row) => labelsWritten(row, roles, report));
  const writesZeros = rows.some((row) =>
    roles.some((role, column) => isStrategy(role) && markIn(cellOf(row, column)) === false),
  );
  const saysNone = writesZeros || written.some((labels) => labels?.length === 0);
  const blankIsNone = !blankIsUnlabelled && !saysNone && written.some(Boolean);
  if (blankIsNone && written.includes(undefined))
    report.warn('Rows without a label are read as No Strategy.');
  return written.map((labels) => (labels === undefined && blankIsNone ? [] : (labels ?? null)));
}
