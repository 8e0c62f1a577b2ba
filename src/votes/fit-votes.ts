import { LensError } from '../game/errors';
import type { Game } from '../game/game';
import { ballotsOf, guessesOf, heldOutWeights, scoreGames, type GuessScores } from './ballots';
import { fitConditionalLogit, type Choice } from './fit-logit';
import { CueReader } from './full/cues';
import { FULL_FEATURES } from './full/features';
import { FullTally } from './full/tally';
import {
  fitPaperModel,
  paperPairs,
  scoreCoinToss,
  scorePaperModel,
  type PairScores,
  type PaperModel,
} from './paper/fit';
import { PAPER_FEATURES, PaperTally } from './paper/tally';
import { weightsById, type ReadGame, type VoteWeights, type Weights } from './vote-model';

export const FULL_PENALTY = 1;

export class VoteFitError extends LensError {
  override name = 'VoteFitError';
}

export type PaperReport = { pairs: number } & Record<PaperModel | 'random', PairScores>;

export type ChoiceReport = { games: number; voters: number } & Record<
  'full' | 'fullUnseated' | 'fullAtHalfTime' | 'paper' | 'chance',
  GuessScores
>;

type FullAndPaper = Pick<VoteWeights, 'full' | 'paper26'>;

export function hasVotes({ players }: Game): boolean {
  return (
    players.length >= 3 &&
    players.some(
      ({ name, votedFor }) => votedFor !== name && players.some((other) => other.name === votedFor),
    )
  );
}

function fullBallots({ game, predictions }: ReadGame, share = 1): Choice[] {
  return ballotsOf(
    game,
    new FullTally(new CueReader(game), predictions),
    Math.floor(game.utterances.length * share),
  );
}

function fitBallots(ballots: readonly Choice[]): Weights {
  return weightsById(
    FULL_FEATURES,
    fitConditionalLogit(
      ballots,
      FULL_FEATURES.map(() => FULL_PENALTY),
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
  return fitBallots(games.flatMap((game) => fullBallots(game)));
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
    fullAtHalfTime: scoreFull(games.map((game) => fullBallots(game, 0.5))),
    paper: scoreGames(
      forPaper.map((some, index) => guessesOf(some, weightsFor(index).paper26, PAPER_FEATURES)),
    ),
    chance: scoreGames(atTheEnd.map((some) => guessesOf(some, weightsById([], []), []))),
  };
}

/** Ten folds by game, or one for each game when there are fewer. Both models are refitted in every fold. */
export function crossValidate(allGames: readonly ReadGame[]): ChoiceReport {
  requireVotes(allGames, 2);
  const games = allGames.filter(({ game }) => hasVotes(game));
  const full = heldOutWeights(
    games.map((game) => fullBallots(game)),
    (training) => fitBallots(training.flat()),
  );
  const paper = heldOutWeights(games, (training) => fitPaperModel(paperPairs(training), 'paper26'));
  return reportChoices(games, (index) => ({
    full: full[index] as Weights,
    paper26: paper[index] as Weights,
  }));
}
