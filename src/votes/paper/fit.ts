import { mean } from 'd3';
import { aucOf } from '../../metrics/auc';
import { confusionOf, f1Of } from '../../metrics/f1';
import { fitLogisticRegression } from '../fit-logit';
import { dot } from '../linear';
import { weightsById, weightsInOrder, type ReadGame, type Weights } from '../vote-model';
import { PAPER_FEATURES, PaperTally } from './tally';

export type PaperModel = 'paper14' | 'paper26';

/** The settings that reproduce the paper's figures. */
export const PAPER_SETTINGS = {
  paper14: { featureCount: 14, C: 1.4, positiveWeight: 4.2 },
  paper26: { featureCount: 26, C: 0.8, positiveWeight: 4.8 },
};

export interface Pair {
  values: number[];
  happened: boolean;
}

export interface PairScores {
  f1: number;
  /** The paper's "AUC", taken on predictions of 0 and 1. */
  hardAuc: number;
}

/** Every ordered pair, a player with themself too. A missing vote is a vote for nobody. */
export function paperPairs(games: readonly ReadGame[]): Pair[] {
  return games.flatMap(({ game, predictions }) => {
    const tally = new PaperTally(game, predictions);
    tally.advanceTo(game.utterances.length);
    return game.players.flatMap(({ votedFor }, voter) =>
      game.players.map(({ name }, candidate) => ({
        values: tally.valuesOf(voter, candidate),
        happened: votedFor === name,
      })),
    );
  });
}

export function fitPaperModel(pairs: readonly Pair[], model: PaperModel): Weights {
  const { featureCount, ...settings } = PAPER_SETTINGS[model];
  const cases = pairs.map(({ values, happened }) => ({ values: values.slice(0, featureCount), happened }));
  const { intercept, weights } = fitLogisticRegression(cases, settings);
  return weightsById(PAPER_FEATURES.slice(0, featureCount), weights, intercept);
}

export function scorePaperModel(pairs: readonly Pair[], weights: Weights): PairScores {
  const inOrder = weightsInOrder(weights, PAPER_FEATURES);
  const truth = pairs.map(({ happened }) => happened);
  const predicted = pairs.map(({ values }) => weights.intercept + dot(inOrder, values) > 0);
  return {
    f1: f1Of(confusionOf(truth, predicted)),
    hardAuc: aucOf(truth.map((happened, index) => ({ happened, score: Number(predicted[index]) }))),
  };
}

/** What tossing a coin for each pair scores, on average. */
export function scoreCoinToss(pairs: readonly Pair[]): PairScores {
  const voted = mean(pairs, ({ happened }) => Number(happened)) ?? 0;
  return { f1: voted / (voted + 0.5), hardAuc: 0.5 };
}
