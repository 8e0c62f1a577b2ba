import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import manifest from '../../../models/votes/manifest.json';
import {
  fitOnDataset,
  heldOutMovesOf,
  loadVoteSplits,
  withGivenLabels,
} from '../../../src/analysis/vote-fitting';
import { openDataset } from '../../../src/cli/dataset-folder';
import { fitPaperModels, reportPaperModels } from '../../../src/votes/fit-votes';
import { paperPairs } from '../../../src/votes/paper/fit';
import { choiceTable, stageTable } from '../../../src/votes/score-tables';

const within = (tolerance: number, expected: number) =>
  expect.toSatisfy((value: number) => Math.abs(value - expected) <= tolerance);

describe.skipIf(!process.env.WEREWOLF_DATASET)('on the dataset', { timeout: 300_000 }, () => {
  it('reproduces scikit-learn’s fit of the paper’s models', async () => {
    const { paperTrain, test } = await loadVoteSplits(openDataset());
    const train = paperTrain.map((game) => withGivenLabels(game));
    const weights = fitPaperModels(train);
    expect(paperPairs(train)).toHaveLength(2741);
    const candidateWeights = Object.values(weights.paper26.byFeature).slice(7, 14);
    expect(candidateWeights).toEqual(
      [0.64, 1.38, -0.91, 0.83, 1.12, 1.69, -1.23].map((weight) => within(0.02, weight)),
    );
    expect(
      reportPaperModels(
        test.map((game) => withGivenLabels(game)),
        weights,
      ),
    ).toMatchObject({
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
    const heldOut = (split: string) =>
      readFile(`models/training/moves/${split.replace('/', '-')}-held-out.csv`, 'utf8');
    const splits = await loadVoteSplits(openDataset());
    const { tables } = await fitOnDataset(splits, heldOut);
    const recorded = manifest.scores.crossValidationGivenLabels;
    expect(tables.slice(0, 2).map(({ rows }) => rows)).toEqual([
      choiceTable('', recorded).rows,
      stageTable('', recorded).rows,
    ]);
    expect(await heldOutMovesOf('Youtube/val', splits.validation.toReversed(), heldOut)).toBeNull();
  });
});
