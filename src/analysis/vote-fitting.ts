import type { Dataset } from '../dataset/dataset';
import type { Game } from '../game/game';
import {
  crossValidate,
  fitFullModel,
  fitPaperModels,
  hasVotes,
  reportPaperModels,
  VoteFitError,
} from '../votes/fit-votes';
import { choiceTable, paperTable, type ScoreTable } from '../votes/score-tables';
import type { ReadGame, VoteWeights } from '../votes/vote-model';
import { asCertain } from './analyse';

export interface VoteFit {
  weights: VoteWeights;
  tables: ScoreTable[];
}

/** The dataset's games, by the part that they play in fitting the vote models. */
export interface VoteSplits {
  /** Both sources' train splits, as in the paper. */
  paperTrain: Game[];
  /** Both sources' test splits; null for a copy without Ego4D's. */
  paperTest: Game[] | null;
  train: Game[];
  validation: Game[];
  test: Game[];
}

export function withGivenLabels(game: Game): ReadGame {
  return { game, predictions: game.utterances.map(({ labels }) => (labels ? asCertain(labels) : undefined)) };
}

export async function loadVoteSplits(dataset: Dataset): Promise<VoteSplits> {
  const train = await dataset.games('Youtube/train');
  const validation = await dataset.games('Youtube/val');
  const test = await dataset.games('Youtube/test');
  const paperTrain = [...train, ...(await dataset.games('Ego4D/train'))];
  const ego4dTest = await dataset.gamesIfPresent('Ego4D/test');
  return { train, validation, test, paperTrain, paperTest: ego4dTest && [...test, ...ego4dTest] };
}

/** With the annotators' labels throughout. The shipped full model is fitted on predicted strategies instead. */
export function fitOnDataset({ paperTrain, paperTest, train, validation, test }: VoteSplits): VoteFit {
  const paper = fitPaperModels(paperTrain.map(withGivenLabels));
  const youtube = [...train, ...validation].map(withGivenLabels);
  const onTest = (where: string, games: Game[]): ScoreTable =>
    paperTable(where, reportPaperModels(games.map(withGivenLabels), paper));
  return {
    weights: { ...paper, full: fitFullModel(youtube) },
    tables: [
      choiceTable(
        'in cross-validation over YouTube train and validation, with the annotators’ labels',
        crossValidate(youtube),
      ),
      onTest('on YouTube test', test),
      ...(paperTest ? [onTest('on the whole test split', paperTest)] : []),
    ],
  };
}

/** On those of the games that have a person's labels and votes. */
export function fitOnGames(games: readonly Game[]): VoteFit {
  const usable = games
    .filter((game) => hasVotes(game) && game.utterances.some(({ labels }) => labels))
    .map(withGivenLabels);
  const reliable = usable.filter(({ game }) => game.origin?.source !== 'Ego4D');
  if (reliable.length < 2) {
    const ego4d =
      reliable.length < usable.length ? ' Ego4D’s games do not count: their votes are unreliable.' : '';
    throw new VoteFitError(
      `Fitting needs two or more open games with three or more players, their votes and a person’s labels; ${reliable.length} of the ${games.length} open would do.${ego4d}`,
    );
  }
  const paper = fitPaperModels(usable);
  return {
    weights: { ...paper, full: fitFullModel(reliable) },
    tables: [
      choiceTable('in cross-validation over the open games', crossValidate(reliable)),
      paperTable('on the games that it was fitted on, which flatters it', reportPaperModels(usable, paper)),
    ],
  };
}
