import { greatest, sum } from 'd3';
import type { Dataset } from '../dataset/dataset';
import type { Split } from '../dataset/layout';
import type { ReadMoves } from '../game/analysis';
import type { Game } from '../game/game';
import { countLabels } from '../game/own-labels';
import { counted, whole } from '../game/wording';
import { readNumberedMoves } from '../moves/numbered-moves';
import { canBeFittedOn } from '../votes/ballots';
import {
  crossValidate,
  fitFullModel,
  fitPaperModels,
  reportPaperModels,
  VoteFitError,
} from '../votes/fit-votes';
import { choiceTable, paperTable, stageTable, type ScoreTable } from '../votes/score-tables';
import type { ReadGame, StreamedPredictions, VoteModelName, VoteWeights } from '../votes/vote-model';
import { asCertain } from './analyse';
import { groupByGame, markOf, type GameMark } from './same-game';

export interface VoteFit {
  weights: VoteWeights;
  tables: ScoreTable[];
  fittedOn: Record<VoteModelName, GameMark[]>;
  /** What a reader of the tables should know. */
  notes: string[];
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

export interface OpenGameToFit extends ReadGame {
  /** The dataset's split that holds it. */
  split: Split | null;
}

export type HeldOutSplit = 'Youtube/train' | 'Youtube/val';
/** Gives the text of a split's `-held-out.csv`. */
export type HeldOutFiles = (split: HeldOutSplit) => Promise<string>;

/** A person's strategies, with the moves of `predicted`. */
export function withGivenLabels(game: Game, predicted: StreamedPredictions = []): ReadGame {
  const predictions = game.utterances.map(({ labels }, line) => {
    const { moves, doubtfulMoves } = predicted[line] ?? {};
    return { ...(labels && asCertain(labels)), moves, doubtfulMoves };
  });
  return { game, predictions };
}

/**
 * Moves from models that never saw the game, and so as good as a new game's. They are listed by number, and
 * so are null for a copy whose games are not the published ones.
 */
export async function heldOutMovesOf(
  split: HeldOutSplit,
  games: readonly Game[],
  files: HeldOutFiles,
): Promise<ReadMoves[][] | null> {
  const { isPublishedSplit } = await import('../dataset/known-games');
  return isPublishedSplit(split, games) ? readNumberedMoves(await files(split), games) : null;
}

export async function loadVoteSplits(dataset: Dataset): Promise<VoteSplits> {
  const train = await dataset.games('Youtube/train');
  const validation = await dataset.games('Youtube/val');
  const test = await dataset.games('Youtube/test');
  const paperTrain = [...train, ...(await dataset.games('Ego4D/train'))];
  const ego4dTest = await dataset.gamesIfPresent('Ego4D/test');
  return { train, validation, test, paperTrain, paperTest: ego4dTest && [...test, ...ego4dTest] };
}

function crossValidationTables(where: string, games: readonly ReadGame[]): ScoreTable[] {
  const { report } = crossValidate(games);
  return [
    choiceTable(`in cross-validation over ${where}`, report),
    stageTable('in cross-validation', report),
  ];
}

/** On held-out moves and the annotators' strategies. The shipped full model is fitted on predicted strategies instead. */
export async function fitOnDataset(
  { paperTrain, paperTest, train, validation, test }: VoteSplits,
  files: HeldOutFiles,
): Promise<VoteFit> {
  const paper = fitPaperModels(paperTrain.map((game) => withGivenLabels(game)));
  const trainMoves = await heldOutMovesOf('Youtube/train', train, files);
  const validationMoves = await heldOutMovesOf('Youtube/val', validation, files);
  const youtube = [
    ...train.map((game, index) => withGivenLabels(game, trainMoves?.[index])),
    ...validation.map((game, index) => withGivenLabels(game, validationMoves?.[index])),
  ];
  const onTest = (where: string, games: Game[]): ScoreTable =>
    paperTable(
      where,
      reportPaperModels(
        games.map((game) => withGivenLabels(game)),
        paper,
      ),
    );
  return {
    weights: { ...paper, full: fitFullModel(youtube) },
    fittedOn: { paper: paperTrain.map(markOf), full: [...train, ...validation].map(markOf) },
    notes:
      trainMoves && validationMoves
        ? []
        : [
            'No moves are read in a split that differs from the published one. Open its games and fit on those.',
          ],
    tables: [
      ...crossValidationTables('YouTube train and validation, with the annotators’ labels', youtube),
      onTest('on YouTube test', test),
      ...(paperTest ? [onTest('on the whole test split', paperTest)] : []),
    ],
  };
}

/** Of one game's labellings, the one with the most labels, and then the fewest accepted ones. */
function fullestOf(labellings: readonly OpenGameToFit[]): OpenGameToFit[] {
  const fullest = greatest(labellings, (one, other) => {
    const [ours, theirs] = [countLabels(one.game), countLabels(other.game)];
    return ours.own + ours.accepted - theirs.own - theirs.accepted || ours.own - theirs.own;
  });
  return fullest ? [fullest] : [];
}

function notesOn(used: readonly OpenGameToFit[], repeats: number): string[] {
  const counts = used.map(({ game }) => countLabels(game));
  const learnt = used.filter(({ split }) => split === 'Youtube/train').length;
  const accepted = sum(counts, (count) => count.accepted);
  const unlabelled =
    sum(used, ({ game }) => game.utterances.length) - accepted - sum(counts, ({ own }) => own);
  return [
    repeats && `Each game counts once, in its fullest labelling; ${whole(repeats)} more left out.`,
    accepted &&
      `The labels of ${counted(accepted, 'utterance')} are accepted predictions, not a person’s own.`,
    unlabelled && `No strategy is read in the ${counted(unlabelled, 'utterance')} without labels.`,
    learnt &&
      `The moves of ${counted(learnt, 'game')} from YouTube train are better than a new game’s, since the model learnt them, and that flatters this fit. “Fit on the dataset” is free of it.`,
  ].filter((note) => note !== 0);
}

/** On those of the games that have labels and votes. Each counts once, or a copy would give its votes away. */
export function fitOnGames(games: readonly OpenGameToFit[]): VoteFit {
  const labelled = games.filter(({ game }) => canBeFittedOn(game));
  const distinct = groupByGame(labelled, ({ game }) => game).flatMap(fullestOf);
  const repeats = labelled.length - distinct.length;
  const usable = distinct.map(({ game, predictions }) => withGivenLabels(game, predictions));
  const reliable = usable.filter(({ game }) => game.origin?.source !== 'Ego4D');
  if (reliable.length < 2) {
    const ego4d =
      reliable.length < usable.length ? ' Ego4D’s games do not count: their votes are unreliable.' : '';
    const once = repeats ? ' Copies and other labellings of a game count as one.' : '';
    throw new VoteFitError(
      `Fitting needs two or more open games with three or more players, their votes and a person’s labels; ${reliable.length} of the ${games.length} open would do.${once}${ego4d}`,
    );
  }
  const paper = fitPaperModels(usable);
  return {
    weights: { ...paper, full: fitFullModel(reliable) },
    fittedOn: {
      paper: usable.map(({ game }) => markOf(game)),
      full: reliable.map(({ game }) => markOf(game)),
    },
    notes: notesOn(distinct, repeats),
    tables: [
      ...crossValidationTables('the open games', reliable),
      paperTable('on the games that it was fitted on, which flatters it', reportPaperModels(usable, paper)),
    ],
  };
}
