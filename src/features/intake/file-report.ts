import type { Reading } from '../../formats/reading';
import { counted } from '../../game/wording';
import type { OpenGame } from '../../session';

/** How one file was read. */
export interface FileReport extends Omit<Reading, 'games' | 'saved'> {
  file: File;
  games: OpenGame[];
}

const MESSAGES_SHOWN = 4;

export function hasRemarks({ warnings, leftOut }: FileReport): boolean {
  return warnings.length + leftOut.length > 0;
}

export function leftOutCount({ leftOut }: FileReport): string {
  return `${counted(leftOut.length, 'line')} left out`;
}

export function remarksOn(report: FileReport): string {
  const remarks =
    report.leftOut.length > 0 ? [...report.warnings, `${leftOutCount(report)}.`] : report.warnings;
  return `${report.file.name}: ${remarks.join(' ')}`;
}

/** Short enough for a notice, however many files were dropped. */
export function firstFew(messages: readonly string[]): string {
  const more = messages.length - MESSAGES_SHOWN;
  return [
    ...messages.slice(0, MESSAGES_SHOWN),
    ...(more > 0 ? [`And ${counted(more, 'more file')}.`] : []),
  ].join('\n');
}
