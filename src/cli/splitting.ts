import { countAnnotatedTurns, countLongTurns, splitTurns } from '../analysis/edits/turns';
import { countGames, cutEvening, type Cut } from '../analysis/evening/cut-evening';
import { suggestCuts } from '../analysis/evening/suggest-cuts';
import { checkGames } from '../formats/limits';
import { secondsIn } from '../formats/transcripts/tables/cell-times';
import { formatTime, layOutClock } from '../game/clock';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { counted } from '../game/wording';

export const SPLIT_FLAGS = {
  'split-games': { type: 'boolean' },
  cuts: { type: 'string' },
  'split-turns': { type: 'boolean' },
} as const;

export interface SplitFlags {
  'split-games'?: boolean;
  cuts?: string;
  'split-turns'?: boolean;
}

/** `12:30,41:00` begins a game at each time. `0:40-12:30,15:00-41:00` keeps only those stretches. */
function givenCuts(game: Game, written: string): Cut[] {
  const { moments, timed } = layOutClock(game);
  if (!timed) throw new LensError('--cuts needs times, and this file has none.');
  const marks = written.split(',').flatMap((stretch) =>
    stretch.split('-').map((time, side) => {
      const seconds = side < 2 ? secondsIn(time) : null;
      if (seconds !== null) return { seconds, isGame: side === 0 };
      throw new LensError(
        `--cuts takes times, as in 12:30,41:00 or 0:40-12:30,15:00-41:00, not "${stretch}".`,
      );
    }),
  );
  if (marks.some(({ seconds }, place) => seconds < (marks[place - 1]?.seconds ?? 0)))
    throw new LensError('--cuts takes its times in order.');
  const cuts = marks.map(({ seconds, isGame }) => {
    const at = moments.findIndex(({ time }) => time >= seconds);
    return { at: at < 0 ? moments.length : at, isGame, seconds };
  });
  const empty = cuts.find(
    ({ at, isGame }, place) => isGame && at === (cuts[place + 1]?.at ?? moments.length),
  );
  if (empty) throw new LensError(`--cuts: the game from ${formatTime(empty.seconds)} would have no lines.`);
  return cuts[0]?.at === 0 ? cuts : [{ at: 0, isGame: marks[1]?.isGame !== false }, ...cuts];
}

function describeCuts(game: Game, cuts: readonly Cut[]): string {
  const { moments, timed } = layOutClock(game);
  const placeOf = (at: number): string =>
    timed ? formatTime(moments[at]?.time ?? 0) : `utterance ${at + 1}`;
  const starts = cuts.flatMap(({ at, isGame }) => (isGame ? placeOf(at) : []));
  return `${counted(starts.length, 'game')}, from ${starts.join(', ')}`;
}

function asGames(game: Game, flags: SplitFlags, warn: (text: string) => void): Game[] {
  const isAsked = flags['split-games'] || flags.cuts !== undefined;
  if (!isAsked && (game.origin || game.evening)) return [game];
  const cuts = flags.cuts === undefined ? suggestCuts(game) : givenCuts(game, flags.cuts);
  if (countGames(cuts) === 0) return [game];
  if (!isAsked) {
    warn(
      `"${game.title}" looks like ${describeCuts(game, cuts)}, and is read as one. Use --split-games, or --cuts.`,
    );
    return [game];
  }
  const games = cutEvening(game, cuts);
  const chatter = games.reduce((left, { utterances }) => left - utterances.length, game.utterances.length);
  const leftOut = chatter > 0 ? `, and leaves out ${counted(chatter, 'utterance')} between them` : '';
  warn(`"${game.title}" becomes ${describeCuts(game, cuts)}${leftOut}.`);
  return games;
}

function asSentences(game: Game, flags: SplitFlags, warn: (text: string) => void): Game {
  if (flags['split-turns']) {
    const whole = countAnnotatedTurns(game);
    if (whole > 0)
      warn(`"${game.title}" keeps ${counted(whole, 'turn')} whole, for a person's labels or moves.`);
    return splitTurns(game);
  }
  const long = countLongTurns(game);
  if (long > 0)
    warn(
      `"${game.title}" has ${counted(long, 'long turn')}, and the model learnt from sentences. Use --split-turns.`,
    );
  return game;
}

/** Cuts evenings into games and turns into sentences where the flags ask for it, and says where they should. */
export function splitInput<Input extends { path: string; games: Game[]; warnings: string[] }>(
  input: Input,
  flags: SplitFlags,
): Input {
  const warnings = [...input.warnings];
  const warn = (text: string): void => void warnings.push(text);
  try {
    if (flags.cuts !== undefined && input.games.length > 1)
      throw new LensError(`--cuts goes with one game, and this file has ${input.games.length}.`);
    const games = input.games
      .flatMap((game) => asGames(game, flags, warn))
      .map((game) => asSentences(game, flags, warn));
    if (flags['split-turns']) checkGames(games);
    return { ...input, games, warnings };
  } catch (cause) {
    throw cause instanceof LensError ? new LensError(`${input.path}: ${messageOf(cause)}`, { cause }) : cause;
  }
}
