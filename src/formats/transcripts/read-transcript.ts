import { speakersOf, type Game } from '../../game/game';
import { withSoundMoves } from '../../game/given-moves';
import { phraseOf } from '../../game/move-wording';
import { counted } from '../../game/wording';
import { checkFileSize, checkGames } from '../limits';
import { FormatError, quote, Report, type LeftOutLine, type Reading } from '../reading';
import { readByContent, type ReadOptions } from './detect';
import { doubtsAbout } from './sense';

export type { ReadOptions } from './detect';
export { FormatError, type LeftOutLine, type Reading } from '../reading';
export { AmbiguousTableError } from './tables/read-tables';

const CLOCK_WARNINGS = {
  estimated:
    'Only some lines have a time. The others take the last time before them, so their video windows are estimates.',
  'time-of-day':
    'Its times are times of day, and are counted from the first line. Set the video offset to where that line is in the video.',
};

/** Names stay as the file spells them, so one person can turn up as two players. */
function warnOfTwinNames({ utterances }: Game, report: Report): void {
  const spellings = new Map<string, string>();
  for (const name of speakersOf(utterances)) {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, '');
    const twin = spellings.get(key);
    if (twin)
      return report.warn(
        `${quote(twin)} and ${quote(name)} count as two speakers. Merge them if they are one.`,
      );
    spellings.set(key, name);
  }
}

function withMendedMoves(game: Game, report: Report): Game {
  const mended = withSoundMoves(game);
  const [first, ...others] = mended.utterances.filter((line, index) => line !== game.utterances[index]);
  if (!first) return game;
  const readAs = quote(first.givenMoves?.map(phraseOf).join(', ') ?? '');
  const more =
    others.length > 0 ? ` Those of ${counted(others.length, 'more utterance')} are mended too.` : '';
  report.warn(
    `In ${quote(game.title)}, the moves of utterance ${quote(first.id)} are read as ${readAs}: a move names one of the twelve roles, or players other than its speaker.${more}`,
  );
  return mended;
}

function nothingSaid(leftOut: readonly LeftOutLine[]): FormatError {
  const first = leftOut.find(({ reason }) => reason === leftOut.at(-1)?.reason);
  const why = first ? `: ${counted(leftOut.length, 'line')} left out (${first.reason})` : '';
  return new FormatError(`Nothing is said in this file${why}.`, first?.line);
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
    checkGames(content.games);
    const leftOut = report.leftOut.sort((first, second) => first.line - second.line);
    const games = content.games
      .filter((game) => content.saved || game.utterances.length > 0)
      .map((game) => withMendedMoves(game, report));
    if (games.length === 0) throw nothingSaid(leftOut);
    for (const game of content.saved ? [] : content.games) {
      if (game.utterances.length === 0)
        report.warn(`The game ${quote(game.title)} has no utterances, and is left out.`);
      if (game.clock) report.warn(CLOCK_WARNINGS[game.clock]);
      if (!game.origin) warnOfTwinNames(game, report);
    }
    const isAsWritten = content.format === 'Analysis file' || content.format === 'Dataset JSON';
    const doubts = isAsWritten ? [] : doubtsAbout(games, report.lostCharacters, options.pasted);
    const removed = report.removed.sort((first, second) => first.line - second.line);
    return { ...content, games, warnings: report.warnings, leftOut, removed, doubts };
  } catch (error) {
    throw error instanceof FormatError ? error.inFile(name) : error;
  }
}
