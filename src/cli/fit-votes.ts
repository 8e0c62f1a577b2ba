import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  heldOutMovesOf,
  loadVoteSplits,
  withGivenLabels,
  type HeldOutFiles,
  type HeldOutSplit,
} from '../analysis/vote-fitting';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { MANIFEST_NAME } from '../runtime/manifest';
import {
  crossValidate,
  fitFullModel,
  fitPaperModels,
  FULL_SETTINGS,
  reportChoices,
  reportPaperModels,
} from '../votes/fit-votes';
import { KNOWN_GAME, KNOWN_PREDICTIONS } from '../votes/known-game';
import { PAPER_SETTINGS } from '../votes/paper/fit';
import { predictVotes } from '../votes/predict-votes';
import { callingTable, choiceTable, paperTable, stageTable, type ScoreTable } from '../votes/score-tables';
import type { ReadGame, VoteWeights, Weights } from '../votes/vote-model';
import { predictionsFor } from './cached-predictions';
import { openDataset } from './dataset-folder';
import { PACKAGE_ROOT, userPath } from './paths';
import { reliabilityChart } from './reliability-chart';

const USAGE = `Fits the paper's vote models and the full one, prints their scores and writes their manifest
and a reliability chart. The moves of YouTube train and validation are the held-out ones in models/training/moves/.

npm run fit-votes -- [--dataset DIR] [--labels predicted|given] [--model DIR] [--out FILE] [--skip-test]

  --dataset    the dataset's folder or a mirror (default: WEREWOLF_DATASET, else the hub)
  --labels     the strategies that the full model reads: the text model's predictions (default) or the annotators' labels
  --model      another text model's folder
  --out        where to write (default: models/votes/manifest.json); the chart goes beside it (default: docs/)
  --skip-test  while choosing features: do not score the full model on the test split`;

const CHART_NAME = 'vote-reliability.svg';

const heldOutFile: HeldOutFiles = (split) =>
  readFile(
    join(PACKAGE_ROOT, 'models', 'training', 'moves', `${split.replace('/', '-')}-held-out.csv`),
    'utf8',
  );

const labelled = (games: readonly Game[]): ReadGame[] => games.map((game) => withGivenLabels(game));
const relabelled = (games: readonly ReadGame[]): ReadGame[] =>
  games.map(({ game, predictions }) => withGivenLabels(game, predictions));

const round = (value: number): number => Number(value.toFixed(6));

function rounded({ intercept, byFeature }: Weights): Weights {
  return {
    intercept: round(intercept),
    byFeature: Object.fromEntries(Object.entries(byFeature).map(([id, weight]) => [id, round(weight)])),
  };
}

function print({ caption, columns, rows }: ScoreTable): void {
  const lines = [columns, ...rows].map(
    ([name = '', ...cells]) =>
      name.padEnd(30) + cells.map((cell) => cell.padStart(columns.length > 3 ? 18 : 24)).join(''),
  );
  console.log(`${caption}\n${lines.join('\n')}\n`);
}

async function fitVotes(): Promise<void> {
  const { values } = parseArgs({
    options: {
      dataset: { type: 'string' },
      labels: { type: 'string', default: 'predicted' },
      model: { type: 'string' },
      out: { type: 'string' },
      'skip-test': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!['predicted', 'given'].includes(values.labels))
    throw new LensError(`--labels is "predicted" or "given", not "${values.labels}".`);
  const splits = await loadVoteSplits(openDataset(values.dataset));

  let textModel: { id: string; sha256: string } | null = null;
  const predicted = async (games: Game[]): Promise<ReadGame[]> => {
    const { manifest, predictions } = await predictionsFor(games, { modelFolder: values.model });
    textModel = { id: manifest.id, sha256: manifest.files.encoder.sha256 };
    return games.map((game, index) => ({ game, predictions: predictions[index]?.context ?? [] }));
  };
  const read = async (games: Game[], split?: HeldOutSplit): Promise<ReadGame[]> => {
    const heldOut = split && (await heldOutMovesOf(split, games, heldOutFile));
    if (heldOut === null)
      console.error(`${split} is not the published split, so its moves are the model's own.`);
    if (!heldOut) return values.labels === 'given' ? relabelled(await predicted(games)) : predicted(games);
    return (values.labels === 'given' ? labelled(games) : await predicted(games)).map(
      ({ game, predictions }, index) => ({
        game,
        predictions: predictions.map((prediction, line) => ({ ...prediction, ...heldOut[index]?.[line] })),
      }),
    );
  };
  const train = await read(splits.train, 'Youtube/train');
  const validation = await read(splits.validation, 'Youtube/val');
  const paper = fitPaperModels(labelled(splits.paperTrain));
  const weights: VoteWeights = {
    paper14: rounded(paper.paper14),
    paper26: rounded(paper.paper26),
    full: rounded(fitFullModel([...train, ...validation])),
  };

  // The text model has seen the train games. If that flattered it, validation would score worse with predictions than with labels.
  const afterTrain = (fitted: ReadGame[], scored: ReadGame[]): ReturnType<typeof reportChoices> => {
    const full = fitFullModel(fitted);
    return reportChoices(scored, () => ({ ...weights, full }));
  };
  const [givenTrain, givenValidation] = [relabelled(train), relabelled(validation)];
  const { report, reliability } = crossValidate([...train, ...validation]);
  const development = {
    crossValidation: report,
    crossValidationGivenLabels: crossValidate([...givenTrain, ...givenValidation]).report,
    validation: afterTrain(train, validation),
    validationGivenLabels: afterTrain(givenTrain, givenValidation),
  };
  print(choiceTable('in cross-validation over YouTube train and validation', report));
  print(stageTable('in cross-validation', report));
  print(callingTable('in cross-validation', report));
  print(
    choiceTable('in cross-validation, with the annotators’ labels', development.crossValidationGivenLabels),
  );
  print(choiceTable('on YouTube validation, fitted on train alone', development.validation));
  print(choiceTable('on validation, with the annotators’ labels', development.validationGivenLabels));

  const scores = {
    ...development,
    youtubeTest: values['skip-test'] ? null : reportChoices(await read(splits.test), () => weights),
    paperOnYoutubeTest: reportPaperModels(labelled(splits.test), weights),
  };
  if (scores.youtubeTest) {
    print(choiceTable('on YouTube test', scores.youtubeTest));
    print(stageTable('on YouTube test', scores.youtubeTest));
  }
  print(paperTable('on YouTube test', scores.paperOnYoutubeTest));
  const wholeTest = splits.paperTest && labelled(splits.paperTest);
  if (wholeTest) print(paperTable('on the whole test split', reportPaperModels(wholeTest, weights)));

  const manifest = {
    format: 'werewolf-lens-model',
    version: 1,
    kind: 'votes',
    id: 'votes-2',
    name: 'Vote models',
    licence: 'Apache-2.0',
    trainingData: {
      dataset: 'Werewolf Among Us (Lai et al., 2023)',
      paper: { splits: ['Youtube/train', 'Ego4D/train'], labels: 'given', settings: PAPER_SETTINGS },
      full: {
        splits: ['Youtube/train', 'Youtube/val'],
        labels: values.labels,
        textModel,
        ...FULL_SETTINGS,
      },
    },
    weights,
    scores,
    knownAnswer: {
      input: KNOWN_GAME.utterances.map(({ speaker, text }) => `${speaker}: ${text}`),
      full: predictVotes(KNOWN_GAME, KNOWN_PREDICTIONS, weights).full.map(({ probability }) => probability),
    },
  };
  const out = values.out ? userPath(values.out) : join(PACKAGE_ROOT, 'models', 'votes', MANIFEST_NAME);
  await mkdir(dirname(out), { recursive: true });
  const json = JSON.stringify(manifest, (_, value) => (typeof value === 'number' ? round(value) : value), 2);
  await writeFile(out, `${json}\n`);
  const chart = join(values.out ? dirname(out) : join(PACKAGE_ROOT, 'docs'), CHART_NAME);
  await writeFile(chart, reliabilityChart(reliability));
  console.log(`Wrote ${out} and ${chart}`);
}

await fitVotes().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
