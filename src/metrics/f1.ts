import { perStrategy, STRATEGIES, type PerStrategy, type Strategy } from '../game/strategy';

export interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
}

/** One utterance: a person's labels and the model's. */
export interface Labelled {
  labels: readonly Strategy[];
  strategies: readonly Strategy[];
}

/** Counts that add up over games, so that resampling need not read the utterances again. */
export interface Tally {
  utterances: number;
  allRight: number;
  confusions: PerStrategy<Confusion>;
}

/** Each from 0 to 1. */
export interface Scores {
  f1: PerStrategy<number>;
  avgF1: number;
  jointAccuracy: number;
}

export function confusionOf(truth: readonly boolean[], predicted: readonly boolean[]): Confusion {
  const count = (isTrue: boolean, isPredicted: boolean): number =>
    truth.reduce(
      (sum, value, index) => sum + Number(value === isTrue && predicted[index] === isPredicted),
      0,
    );
  return {
    truePositives: count(true, true),
    falsePositives: count(false, true),
    falseNegatives: count(true, false),
  };
}

/** 0 for a label that is neither present nor predicted, as in scikit-learn. */
export function f1Of({ truePositives, falsePositives, falseNegatives }: Confusion): number {
  return truePositives && (2 * truePositives) / (2 * truePositives + falsePositives + falseNegatives);
}

export function agrees({ labels, strategies }: Labelled): boolean {
  return STRATEGIES.every((strategy) => labels.includes(strategy) === strategies.includes(strategy));
}

export function tallyOf(utterances: readonly Labelled[]): Tally {
  return {
    utterances: utterances.length,
    allRight: utterances.filter(agrees).length,
    confusions: perStrategy((strategy) =>
      confusionOf(
        utterances.map(({ labels }) => labels.includes(strategy)),
        utterances.map(({ strategies }) => strategies.includes(strategy)),
      ),
    ),
  };
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = (countOf: (tally: Tally) => number): number =>
    tallies.reduce((total, tally) => total + countOf(tally), 0);
  return {
    utterances: sum(({ utterances }) => utterances),
    allRight: sum(({ allRight }) => allRight),
    confusions: perStrategy((strategy) => ({
      truePositives: sum(({ confusions }) => confusions[strategy].truePositives),
      falsePositives: sum(({ confusions }) => confusions[strategy].falsePositives),
      falseNegatives: sum(({ confusions }) => confusions[strategy].falseNegatives),
    })),
  };
}

export function scoresOfTally({ utterances, allRight, confusions }: Tally): Scores {
  const f1 = perStrategy((strategy) => f1Of(confusions[strategy]));
  const avgF1 = STRATEGIES.reduce((sum, strategy) => sum + f1[strategy], 0) / STRATEGIES.length;
  return { f1, avgF1, jointAccuracy: utterances && allRight / utterances };
}

export function scoresOf(utterances: readonly Labelled[]): Scores {
  return scoresOfTally(tallyOf(utterances));
}
