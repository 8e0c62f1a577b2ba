import type { Reading } from '../../formats/reading';
import { counted } from '../../game/wording';
import type { OpenGame } from '../../session';

/** How one file was read. */
export interface FileReport extends Omit<Reading, 'games' | 'saved'> {
  file: File;
  games: OpenGame[];
}

const MESSAGES_SHOWN = 4;

export function hasRemarks(report: FileReport): boolean {
  return report.doubts.length + report.warnings.length > 0 || omissionsIn(report) !== '';
}

/** "2 lines left out, 1 line trimmed", or nothing. */
export function omissionsIn({ leftOut, removed }: FileReport): string {
  const counts = { 'left out': leftOut.length, trimmed: new Set(removed.map(({ line }) => line)).size };
  return Object.entries(counts)
    .flatMap(([what, count]) => (count > 0 ? `${counted(count, 'line')} ${what}` : []))
    .join(', ');
}

export function remarksOn(report: FileReport): string {
  const omissions = omissionsIn(report);
  const doubt = report.doubts.length > 0 ? ['This reading looks wrong.'] : [];
  return `${report.file.name}: ${[...doubt, ...report.warnings, ...(omissions ? [`${omissions}.`] : [])].join(' ')}`;
}

/** Short enough for a notice, however many files were dropped. */
export function firstFew(messages: readonly string[]): string {
  const more = messages.length - MESSAGES_SHOWN;
  return [
    ...messages.slice(0, MESSAGES_SHOWN),
    ...(more > 0 ? [`And ${counted(more, 'more file')}.`] : []),
  ].join('\n');
}
