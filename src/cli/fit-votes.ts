import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadVoteSplits, withGivenLabels } from '../analysis/vote-fitting';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { MANIFEST_NAME } from '../runtime/manifest';
import {
  crossValidate,
  fitFullModel,
  fitPaperModels,
  FULL_PENALTY,
  reportChoices,
  reportPaperModels,
} from '../votes/fit-votes';
import { KNOWN_GAME } from '../votes/known-game';
import { PAPER_SETTINGS } from '../votes/paper/fit';
import { predictVotes } from '../votes/predict-votes';
import { choiceTable, paperTable, type ScoreTable } from '../votes/score-tables';
import type { ReadGame, VoteWeights, Weights } from '../votes/vote-model';
import { predictionsFor } from './cached-predictions';
import { openDataset } from './dataset-folder';
import { PACKAGE_ROOT, userPath } from './paths';

const USAGE = `Fits the paper's vote models and the full one, prints their scores and writes their manifest.

npm run fit-votes -- [--dataset DIR] [--labels predicted|given] [--model DIR] [--out FILE] [--skip-test]

  --dataset    the dataset's folder or a mirror (default: WEREWOLF_DATASET, else the hub)
  --labels     what the full model reads: the text model's predictions (default) or the annotators' labels
  --model      another text model's folder
  --out        where to write (default: models/votes/manifest.json)
  --skip-test  while choosing features: do not score the full model on the test split`;

const round = (value: number): number => Number(value.toFixed(6));

function rounded({ intercept, byFeature }: Weights): Weights {
  return {
    intercept: round(intercept),
    byFeature: Object.fromEntries(Object.entries(byFeature).map(([id, weight]) => [id, round(weight)])),
  };
}

function print({ caption, columns, rows }: ScoreTable): void {
  const lines = [columns, ...rows].map(
    ([name = '', ...cells]) => name.padEnd(30) + cells.map((cell) => cell.padStart(24)).join(''),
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
  const place =
    values.dataset && !/^https?:/.test(values.dataset) ? userPath(values.dataset) : values.dataset;
  const splits = await loadVoteSplits(openDataset(place));

  let textModel: { id: string; sha256: string } | null = null;
  const read = async (games: Game[]): Promise<ReadGame[]> => {
    if (values.labels === 'given') return games.map(withGivenLabels);
    const { manifest, predictions } = await predictionsFor(games, {
      modelFolder: values.model && userPath(values.model),
    });
    textModel = { id: manifest.id, sha256: manifest.files.encoder.sha256 };
    return games.map((game, index) => ({ game, predictions: predictions[index]?.context ?? [] }));
  };
  const [train, validation] = [await read(splits.train), await read(splits.validation)];
  const paper = fitPaperModels(splits.paperTrain.map(withGivenLabels));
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
  const [givenTrain, givenValidation] = [
    splits.train.map(withGivenLabels),
    splits.validation.map(withGivenLabels),
  ];
  const development = {
    crossValidation: crossValidate([...train, ...validation]),
    crossValidationGivenLabels: crossValidate([...givenTrain, ...givenValidation]),
    validation: afterTrain(train, validation),
    validationGivenLabels: afterTrain(givenTrain, givenValidation),
  };
  print(choiceTable('in cross-validation over YouTube train and validation', development.crossValidation));
  print(
    choiceTable('in cross-validation, with the annotators’ labels', development.crossValidationGivenLabels),
  );
  print(choiceTable('on YouTube validation, fitted on train alone', development.validation));
  print(choiceTable('on validation, with the annotators’ labels', development.validationGivenLabels));

  const scores = {
    ...development,
    youtubeTest: values['skip-test'] ? null : reportChoices(await read(splits.test), () => weights),
    paperOnYoutubeTest: reportPaperModels(splits.test.map(withGivenLabels), weights),
  };
  if (scores.youtubeTest) print(choiceTable('on YouTube test', scores.youtubeTest));
  print(paperTable('on YouTube test', scores.paperOnYoutubeTest));
  if (splits.paperTest)
    print(
      paperTable(
        'on the whole test split',
        reportPaperModels(splits.paperTest.map(withGivenLabels), weights),
      ),
    );

  const manifest = {
    format: 'werewolf-lens-model',
    version: 1,
    kind: 'votes',
    id: 'votes-1',
    name: 'Vote models',
    licence: 'Apache-2.0',
    trainingData: {
      dataset: 'Werewolf Among Us (Lai et al., 2023)',
      paper: { splits: ['Youtube/train', 'Ego4D/train'], labels: 'given', settings: PAPER_SETTINGS },
      full: {
        splits: ['Youtube/train', 'Youtube/val'],
        labels: values.labels,
        textModel,
        penalty: FULL_PENALTY,
      },
    },
    weights,
    scores,
    knownAnswer: {
      input: KNOWN_GAME.utterances.map(({ speaker, text }) => `${speaker}: ${text}`),
      full: predictVotes(KNOWN_GAME, withGivenLabels(KNOWN_GAME).predictions, weights).full.map(
        ({ probability }) => probability,
      ),
    },
  };
  const out = values.out ? userPath(values.out) : join(PACKAGE_ROOT, 'models', 'votes', MANIFEST_NAME);
  await mkdir(dirname(out), { recursive: true });
  await writeFile(
    out,
    `${JSON.stringify(manifest, (_, value: unknown) => (typeof value === 'number' ? round(value) : value), 2)}\n`,
  );
  console.log(`Wrote ${out}`);
}

await fitVotes().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
