import type { Game } from '../game/game';
import { readByContent, type ReadOptions } from './detect';
import { checkCount, checkFileSize, LIMITS } from './limits';
import { FormatError, quote, Report, type Reading } from './reading';

export type { ReadOptions } from './detect';
export { FormatError, type LeftOutLine, type Reading } from './reading';
export { AmbiguousTableError } from './tables/read-tables';

const CLOCK_WARNINGS = {
  estimated:
    'Only some lines have a time. The others take the last time before them, so their video windows are estimates.',
  'time-of-day':
    'Its times are times of day, and are counted from the first line. Set the video offset to where that line is in the video.',
};

function checkLimits(games: readonly Game[]): void {
  checkCount(games.length, LIMITS.games, 'game');
  checkCount(
    games.reduce((sum, { utterances }) => sum + utterances.length, 0),
    LIMITS.utterancesInFile,
    'utterance',
  );
  for (const { title, utterances } of games) {
    checkCount(utterances.length, LIMITS.utterancesInGame, 'utterance', `The game ${quote(title)}`);
    for (const { id, text } of utterances)
      checkCount(text.length, LIMITS.charactersInUtterance, 'character', `Utterance ${id}`);
  }
}

/** Reads a transcript in any format. A refusal is a `FormatError` that names the file, the line and the cause. */
export async function readTranscript(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Reading> {
  const report = new Report();
  const title = name.replace(/^.*[\\/]/, '').replace(/(?<=.)\.\w{1,10}$/, '');
  try {
    checkFileSize(bytes.length);
    const content = await readByContent(bytes, { ...options, title, report });
    checkLimits(content.games);
    const leftOut = report.leftOut.sort((first, second) => first.line - second.line);
    const games = content.games.filter((game) => content.saved || game.utterances.length > 0);
    if (games.length === 0) {
      const [first] = leftOut;
      throw new FormatError(
        `Nothing is said in this file.${first ? ` Left out: ${quote(first.text)} (${first.reason}).` : ''}`,
        first?.line,
      );
    }
    for (const game of content.games) {
      if (game.utterances.length === 0 && !content.saved)
        report.warn(`The game ${quote(game.title)} has no utterances, and is left out.`);
      if (game.clock && !content.saved) report.warn(CLOCK_WARNINGS[game.clock]);
    }
    return { ...content, games, warnings: report.warnings, leftOut };
  } catch (error) {
    throw error instanceof FormatError ? error.inFile(name) : error;
  }
}
