import { expose } from 'comlink';
import { compare, type Comparison, type Group } from './comparison';
import type { Question } from './question';
import type { GameTally } from './tally';

const comparer = {
  /** `pair` has the keys of two groups. Those with the most games stand in for any that is not there. */
  compare(tallies: GameTally[], question: Question, pair: (string | null)[]): Comparison {
    return compare(tallies, question, (groups): (Group | undefined)[] => {
      const [first, second] = pair.map((wanted) => groups.find(({ key }) => key === wanted));
      const largest = groups.toSorted((one, other) => other.games - one.games);
      const one = first ?? largest.find((group) => group !== second);
      return [one, second && second !== one ? second : largest.find((group) => group !== one)];
    });
  },
};

export type ComparerApi = typeof comparer;
expose(comparer);
