import { range } from 'd3';
import { LensError } from '../game/errors';
import {
  ballotsOf,
  foldsOf,
  guessesOf,
  hasVotes,
  heldOutWeights,
  scoreGames,
  type GuessScores,
} from './ballots';
import { fitConditionalLogit, type Choice } from './fit-logit';
import { FULL_FEATURES } from './full/features';
import { fullTallyOf } from './full/tally';
import {
  fitPaperModel,
  paperPairs,
  scoreCoinToss,
  scorePaperModel,
  type PairScores,
  type PaperModel,
} from './paper/fit';
import { PAPER_FEATURES, PaperTally } from './paper/tally';
import { reliabilityOf, reportStages, stopsOf, type Reliability, type StageReport } from './stages';
import { weightsById, type ReadGame, type VoteWeights, type Weights } from './vote-model';

/**
 * Each vote is fitted at `stages` even steps through its game, so that a percentage holds mid-game too.
 * The model is not told when a game ends, so its rare high chances at half time are too high, and its last too low.
 */
export const FULL_SETTINGS = { penalty: 1, stages: 8 };

export class VoteFitError extends LensError {
  override name = 'VoteFitError';
}

export type PaperReport = { pairs: number } & Record<PaperModel | 'random', PairScores>;

export type ChoiceReport = { games: number; voters: number } & StageReport &
  Record<'full' | 'fullUnseated' | 'fullAtHalfTime' | 'paper' | 'chance', GuessScores>;

type FullAndPaper = Pick<VoteWeights, 'full' | 'paper26'>;

function fullBallots(read: ReadGame, shares = [1]): Choice[] {
  const [{ game }, tally] = [read, fullTallyOf(read)];
  return shares.flatMap((share) => ballotsOf(game, tally, Math.floor(game.utterances.length * share)));
}

/** A vote weighs 1 in all, however many stages it is seen at. */
function ballotsToFit(read: ReadGame): Choice[] {
  const { stages } = FULL_SETTINGS;
  const shares = range(1, stages + 1).map((stage) => stage / stages);
  return fullBallots(read, shares).map((ballot) => ({ ...ballot, weight: 1 / stages }));
}

function fitBallots(ballots: readonly Choice[]): Weights {
  return weightsById(
    FULL_FEATURES,
    fitConditionalLogit(
      ballots,
      FULL_FEATURES.map(() => FULL_SETTINGS.penalty),
    ),
  );
}

function requireVotes(games: readonly ReadGame[], least: number): void {
  const count = games.filter(({ game }) => hasVotes(game)).length;
  if (count >= least) return;
  throw new VoteFitError(
    `This needs ${least} or more games with three or more players and their votes, and has ${count}.`,
  );
}

export function fitFullModel(games: readonly ReadGame[]): Weights {
  requireVotes(games, 1);
  return fitBallots(games.flatMap(ballotsToFit));
}

export function fitPaperModels(games: readonly ReadGame[]): Pick<VoteWeights, PaperModel> {
  requireVotes(games, 1);
  const pairs = paperPairs(games);
  return { paper14: fitPaperModel(pairs, 'paper14'), paper26: fitPaperModel(pairs, 'paper26') };
}

/** The paper's own measures, over its pairs. */
export function reportPaperModels(
  games: readonly ReadGame[],
  weights: Pick<VoteWeights, PaperModel>,
): PaperReport {
  const pairs = paperPairs(games);
  return {
    pairs: pairs.length,
    paper14: scorePaperModel(pairs, weights.paper14),
    paper26: scorePaperModel(pairs, weights.paper26),
    random: scoreCoinToss(pairs),
  };
}

/** How often each model names the player whom a voter chose. */
export function reportChoices(
  games: readonly ReadGame[],
  weightsFor: (game: number) => FullAndPaper,
): ChoiceReport {
  const scoreFull = (ballots: Choice[][]): GuessScores =>
    scoreGames(ballots.map((some, index) => guessesOf(some, weightsFor(index).full, FULL_FEATURES)));
  const atTheEnd = games.map((game) => fullBallots(game));
  const forPaper = games.map(({ game, predictions }) =>
    ballotsOf(game, new PaperTally(game, predictions), game.utterances.length),
  );
  return {
    games: games.length,
    voters: atTheEnd.flat().length,
    full: scoreFull(atTheEnd),
    fullUnseated: scoreFull(
      games.map((read) => fullBallots({ ...read, game: { ...read.game, seated: false } })),
    ),
    fullAtHalfTime: scoreFull(games.map((game) => fullBallots(game, [0.5]))),
    paper: scoreGames(
      forPaper.map((some, index) => guessesOf(some, weightsFor(index).paper26, PAPER_FEATURES)),
    ),
    chance: scoreGames(atTheEnd.map((some) => guessesOf(some, weightsById([], []), []))),
    ...reportStages(games.map((game, index) => stopsOf(game, weightsFor(index).full))),
  };
}

/** Ten folds by game, or one for each game when there are fewer. Both models are refitted in every fold. */
export function crossValidate(allGames: readonly ReadGame[]): {
  report: ChoiceReport;
  reliability: Reliability;
} {
  requireVotes(allGames, 2);
  const games = allGames.filter(({ game }) => hasVotes(game));
  const folds = foldsOf(games.map(({ game }) => game));
  const full = heldOutWeights(games.map(ballotsToFit), folds, (training) => fitBallots(training.flat()));
  const paper = heldOutWeights(games, folds, (training) => fitPaperModel(paperPairs(training), 'paper26'));
  return {
    report: reportChoices(games, (index) => ({
      full: full[index] as Weights,
      paper26: paper[index] as Weights,
    })),
    reliability: reliabilityOf(games.map((game, index) => stopsOf(game, full[index] as Weights))),
  };
}
