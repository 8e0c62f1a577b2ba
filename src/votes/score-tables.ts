import type { Estimate } from '../metrics/bootstrap';
import type { ChoiceReport, PaperReport } from './fit-votes';
import type { Calls, StageReport } from './stages';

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

export const stageName = (share: number): string => (share < 1 ? `${share * 100}% heard` : 'All heard');

const callCells = ({ of, made, right }: Calls): string[] => [`${made} of ${of}`, `${right} of ${made}`];

export function stageTable(where: string, { stages, midGameGain }: StageReport): ScoreTable {
  return {
    caption: `The full model as a game goes on, ${where}. Its mean gain in log loss over chance before the end is ${withInterval(midGameGain, thousandths)}`,
    columns: ['Utterances', 'Right, %', 'Gain', 'ECE', 'Called', 'Rightly'],
    rows: stages.map(({ share, top1, gain, calibrationError, calls }) => [
      stageName(share),
      hundredths(top1),
      thousandths(gain),
      thousandths(calibrationError),
      ...callCells(calls),
    ]),
  };
}

export function callingTable(where: string, { callingRules }: StageReport): ScoreTable {
  return {
    caption: `Rules for calling who goes, over all stages, ${where}`,
    columns: ['From a chance of', 'Called', 'Rightly'],
    rows: callingRules.map((rule) => [`${Math.round(rule.from * 100)}%`, ...callCells(rule)]),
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
