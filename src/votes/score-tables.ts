import type { Estimate } from '../metrics/bootstrap';
import type { ChoiceReport, PaperReport } from './fit-votes';

/** Scores as text, for the page and the command line alike. */
export interface ScoreTable {
  caption: string;
  columns: string[];
  rows: string[][];
}

const CHOICE_ROWS = [
  ['full', 'Full model'],
  ['fullUnseated', 'Full model, seating unknown'],
  ['fullAtHalfTime', 'Full model at half time'],
  ['paper', 'Paper’s model'],
  ['chance', 'Chance'],
] as const;

const PAPER_ROWS = [
  ['paper26', '26 features'],
  ['paper14', '14 features'],
  ['random', 'Random'],
] as const;

const hundredths = (share: number): string => (share * 100).toFixed(1);
const thousandths = (share: number): string => share.toFixed(3);

function withInterval({ value, low, high }: Estimate, write: (share: number) => string): string {
  return `${write(value)} (${write(low)}–${write(high)})`;
}

export function choiceTable(where: string, report: ChoiceReport): ScoreTable {
  return {
    caption: `Whom a player voted for, ${where} (${report.games} games, ${report.voters} voters; 95% intervals)`,
    columns: ['Model', 'Right, %', 'AUC'],
    rows: CHOICE_ROWS.map(([model, name]) => [
      name,
      withInterval(report[model].top1, hundredths),
      withInterval(report[model].auc, thousandths),
    ]),
  };
}

export function paperTable(where: string, report: PaperReport): ScoreTable {
  return {
    caption: `The paper’s measures, ${where} (${report.pairs} pairs)`,
    columns: ['Model', 'F1', 'AUC of 0/1 predictions'],
    rows: PAPER_ROWS.map(([model, name]) => [
      name,
      hundredths(report[model].f1),
      hundredths(report[model].hardAuc),
    ]),
  };
}
