import { describe, expect, it } from 'vitest';
import manifest from '../../../models/votes/manifest.json';
import { loadVoteSplits, withGivenLabels } from '../../../src/analysis/vote-fitting';
import { openDataset } from '../../../src/cli/dataset-folder';
import { crossValidate, fitPaperModels, reportPaperModels } from '../../../src/votes/fit-votes';
import { paperPairs } from '../../../src/votes/paper/fit';

const within = (tolerance: number, expected: number) =>
  expect.toSatisfy((value: number) => Math.abs(value - expected) <= tolerance);

describe.skipIf(!process.env.WEREWOLF_DATASET)('on the dataset', { timeout: 300_000 }, () => {
  it('reproduces scikit-learn’s fit of the paper’s models', async () => {
    const { paperTrain, test } = await loadVoteSplits(openDataset());
    const train = paperTrain.map(withGivenLabels);
    const weights = fitPaperModels(train);
    expect(paperPairs(train)).toHaveLength(2741);
    const candidateWeights = Object.values(weights.paper26.byFeature).slice(7, 14);
    expect(candidateWeights).toEqual(
      [0.64, 1.38, -0.91, 0.83, 1.12, 1.69, -1.23].map((weight) => within(0.02, weight)),
    );
    expect(reportPaperModels(test.map(withGivenLabels), weights)).toMatchObject({
      pairs: 659,
      paper14: { f1: within(0.001, 0.362), hardAuc: within(0.001, 0.561) },
      paper26: { f1: within(0.001, 0.365), hardAuc: within(0.001, 0.555) },
    });
    for (const model of ['paper14', 'paper26'] as const) {
      const shipped = Object.values(manifest.weights[model].byFeature);
      expect(Object.values(weights[model].byFeature)).toEqual(shipped.map((weight) => within(1e-4, weight)));
    }
  });

  it('recomputes the manifest’s cross-validation with the annotators’ labels', async () => {
    const { train, validation } = await loadVoteSplits(openDataset());
    const report = crossValidate([...train, ...validation].map(withGivenLabels));
    for (const model of ['full', 'fullUnseated', 'fullAtHalfTime', 'paper', 'chance'] as const) {
      const { top1, auc } = manifest.scores.crossValidationGivenLabels[model];
      expect(report[model]).toMatchObject({
        top1: { value: within(0.002, top1.value) },
        auc: { value: within(0.002, auc.value) },
      });
    }
  });
});
