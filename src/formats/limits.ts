import type { Game } from '../game/game';
import { whyPastLimits } from '../game/limits';
import { counted } from '../game/wording';
import { FormatError, quote } from './reading';

export const LIMITS = {
  fileBytes: 64e6,
  /** Of the parts of a Word or spreadsheet file that are read. */
  unpackedBytes: 64e6,
  lines: 1_000_000,
  /** Lines of text, cues or rows. They can be counted before the slower work begins. */
  records: 200_000,
  columns: 500,
  tiers: 1_000,
  games: 2_000,
  utterancesInGame: 50_000,
  utterancesInFile: 200_000,
  charactersInUtterance: 100_000,
} as const;

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const size = Math.ceil(bytes / 1e6);
  throw new FormatError(
    `The file is ${size} MB. The limit for a transcript is ${LIMITS.fileBytes / 1e6} MB.`,
  );
}

export function checkCount(count: number, limit: number, noun: string, holder = 'The file'): void {
  if (count <= limit) return;
  throw new FormatError(
    `${holder} has ${counted(count, noun)}. The limit is ${limit.toLocaleString('en')}: split it.`,
  );
}

/** Every game from outside passes here: a file's, the dataset's, a link's and a bundle's. */
export function checkGames(games: readonly Game[]): void {
  checkCount(games.length, LIMITS.games, 'game');
  checkCount(
    games.reduce((sum, { utterances }) => sum + utterances.length, 0),
    LIMITS.utterancesInFile,
    'utterance',
  );
  for (const game of games) {
    const holder = `The game ${quote(game.title)}`;
    checkCount(game.utterances.length, LIMITS.utterancesInGame, 'utterance', holder);
    for (const { id, text } of game.utterances)
      checkCount(text.length, LIMITS.charactersInUtterance, 'character', `Utterance ${id}`);
    const why = whyPastLimits(game);
    if (why) throw new FormatError(`In ${quote(game.title)}, ${why}.`);
  }
}
