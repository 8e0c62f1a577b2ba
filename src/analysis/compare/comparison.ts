import { sum } from 'd3';
import type { Estimate } from '../../metrics/bootstrap';
import { differencesWithIntervals, ratesWithIntervals, shareGames, type ByGame } from '../../metrics/rates';
import { compareValues, type Value } from './factors';
import { MEASURES, type Question } from './question';
import { FATES, type Cell, type GameTally } from './tally';

export const RESAMPLES = 2000;
const NOT_GIVEN = 'Not given';

export interface Extent {
  games: number;
  /** The same name in two games is one player. */
  players: number;
  lines: number;
  minutes: number;
}

/** Each list has one entry for each measure. A rate's ends are NaN for a single game. */
export interface Group extends Extent {
  /** One for each factor. */
  values: Value[];
  key: string;
  name: string;
  counts: number[];
  meanWords: number[];
  rates: Estimate[];
}

export interface Difference {
  first: Group;
  second: Group;
  /** They have a game in common, and were resampled together. */
  paired: boolean;
  rates: Estimate[];
}

export interface Comparison extends Extent, Pick<GameTally, 'fates' | 'notPlaying'> {
  question: Question;
  groups: Group[];
  difference: Difference | null;
}

/** A group's cell in each of its games, by the game's place in the set. */
type Cells = Map<number, Cell>;

export function groupName(values: readonly Value[]): string {
  return values.map((value) => value ?? NOT_GIVEN).join(', ') || 'All';
}

function extentOf(games: number, cells: readonly Cell[]): Extent {
  return {
    games,
    players: new Set(cells.flatMap(({ players }) => [...players])).size,
    lines: sum(cells, ({ lines }) => lines),
    minutes: sum(cells, ({ minutes }) => minutes),
  };
}

function observed(cells: Cells, { per }: Question): ByGame {
  return new Map(
    [...cells].map(([game, { counts, lines, minutes }]) => [
      game,
      { counts, exposure: per === 'minute' ? minutes : lines },
    ]),
  );
}

function groupOf(key: string, byGame: Cells, question: Question): Group {
  const cells = [...byGame.values()];
  const values = cells[0]?.values ?? [];
  const totals = (field: 'counts' | 'words'): number[] =>
    MEASURES[question.of].map((_, at) => sum(cells, (cell) => cell[field][at]));
  const counts = totals('counts');
  return {
    key,
    values,
    name: groupName(values),
    ...extentOf(byGame.size, cells),
    counts,
    meanWords: totals('words').map((words, at) => words / (counts[at] ?? 0)),
    rates: ratesWithIntervals(observed(byGame, question), { resamples: RESAMPLES }),
  };
}

/** Rates and intervals for each group. `choosePair` picks two of the groups, for their difference. */
export function compare(
  tallies: readonly GameTally[],
  question: Question,
  choosePair: (groups: readonly Group[]) => readonly (Group | undefined)[] = () => [],
): Comparison {
  const members = new Map<string, Cells>();
  tallies.forEach(({ cells }, game) => {
    for (const cell of cells) {
      const key = JSON.stringify(cell.values);
      members.set(key, (members.get(key) ?? new Map()).set(game, cell));
    }
  });
  const inOrder = (one: Group, other: Group): number =>
    question.by.reduce(
      (order, factor, at) => order || compareValues(factor, one.values[at] ?? null, other.values[at] ?? null),
      0,
    );
  const groups = [...members].map(([key, cells]) => groupOf(key, cells, question)).sort(inOrder);

  const [first, second] = choosePair(groups);
  let difference: Difference | null = null;
  if (first && second) {
    const gamesOf = ({ key }: Group): ByGame => observed(members.get(key) ?? new Map(), question);
    const [ours, theirs] = [gamesOf(first), gamesOf(second)];
    const rates = differencesWithIntervals(ours, theirs, { resamples: RESAMPLES });
    difference = { first, second, paired: shareGames(ours, theirs), rates };
  }
  const fates = FATES.map((fate) => [fate, sum(tallies, (tally) => tally.fates[fate])]);
  return {
    question,
    groups,
    difference,
    ...extentOf(
      tallies.filter(({ cells }) => cells.length > 0).length,
      tallies.flatMap(({ cells }) => cells),
    ),
    fates: Object.fromEntries(fates) as Comparison['fates'],
    notPlaying: [...new Set(tallies.flatMap(({ notPlaying }) => notPlaying))],
  };
}
