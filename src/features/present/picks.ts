// Which of a game's lines the tour shows.
import { greatest, max, range, sum } from 'd3';
import { wordCount } from '../../formats/transcripts/speech';
import type { Game } from '../../game/game';
import { isPlayersLine } from '../../game/play';
import { perStrategy, STRATEGIES, type PerStrategy } from '../../game/strategy';
import type { Predictions } from '../../session';
import type { Forecast } from '../../votes/forecast';
import { turningPointsOf, type Shift } from '../../votes/turning-points';
import { callOf, trueOutcomesOf } from '../../votes/verdict';

/** In the last fifth of a game, players settle on a vote and often announce it. */
const SHARE_BEFORE_ENDING = 0.8;
/** Even before that, late lines tend to name the culprit, so examples come from earlier ones where they can. */
const SHARE_FOR_EXAMPLES = 0.5;
/** In words: a shorter line shows little, and a longer one takes a hall too long to read. */
const READABLE = { from: 4, to: 20 };
/** What an example's probability counts for less, for each other strategy in it and for an awkward length. */
const PENALTY = { otherStrategy: 0.1, length: 0.25 };

/** The first of the lines that are kept back until the reveal. */
export function endingOf({ utterances }: Game): number {
  return Math.ceil(utterances.length * SHARE_BEFORE_ENDING);
}

function linesBeforeEnding(game: Game): number[] {
  const plays = isPlayersLine(game);
  return game.utterances.slice(0, endingOf(game)).flatMap((line, index) => (plays(line) ? [index] : []));
}

/** The early ones among some lines, if there are any. */
function earliest({ utterances }: Game, lines: number[]): number[] {
  const early = lines.filter((line) => line < utterances.length * SHARE_FOR_EXAMPLES);
  return early.length > 0 ? early : lines;
}

function isReadable({ utterances }: Game, line: number): boolean {
  const words = wordCount(utterances[line]?.text ?? '');
  return words >= READABLE.from && words <= READABLE.to;
}

/** For each strategy, the line that shows it best. One that a person has labelled otherwise is never taken. */
export function examplesOf(game: Game, predictions: Predictions): PerStrategy<number | undefined> {
  const lines = linesBeforeEnding(game);
  return perStrategy((strategy) => {
    const showsIt = (line: number): boolean =>
      (predictions[line]?.strategies.includes(strategy) ?? false) &&
      (game.utterances[line]?.labels?.includes(strategy) ?? true);
    const worthOf = (line: number): number =>
      (predictions[line]?.probabilities[strategy] ?? 0) -
      PENALTY.otherStrategy * (predictions[line]?.strategies.length ?? 0) -
      (isReadable(game, line) ? 0 : PENALTY.length);
    return greatest(earliest(game, lines.filter(showsIt)), worthOf);
  });
}

/** The line whose probabilities move most from each of these modes to the next. */
export function mostMovedLine(game: Game, byMode: readonly Predictions[]): number | undefined {
  const moveOf = (line: number, mode: number): number => {
    const [before, after] = [byMode[mode - 1]?.[line], byMode[mode]?.[line]];
    if (!before || !after) return 0;
    return max(STRATEGIES, (one) => Math.abs(after.probabilities[one] - before.probabilities[one])) ?? 0;
  };
  const lines = linesBeforeEnding(game);
  const telling = lines.filter((line) => byMode.at(-1)?.[line]?.strategies.length && isReadable(game, line));
  return greatest(earliest(game, telling.length > 0 ? telling : lines), (line) =>
    sum(range(1, byMode.length), (mode) => moveOf(line, mode)),
  );
}

/** The turning points before the ending, without any at which the graph already calls the true or the predicted end. */
export function turnsToShow(
  game: Game,
  shifts: readonly Shift[],
  forecastAfter: (heard: number) => Forecast | null,
): Shift[] {
  const calledAfter = (heard: number) =>
    callOf(forecastAfter(heard)?.chances ?? []).map(({ outcome }) => outcome);
  const ends = [...(trueOutcomesOf(game) ?? []), ...calledAfter(game.utterances.length)];
  return turningPointsOf(shifts, endingOf(game)).filter(
    ({ utterance }) => !calledAfter(utterance + 1).some((outcome) => ends.includes(outcome)),
  );
}
