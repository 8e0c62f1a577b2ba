import { groups, mean, sum } from 'd3';
import { bootstrap, type Estimate } from '../metrics/bootstrap';
import { expectedCalibrationError, type Forecast } from '../metrics/calibration';
import { ballotsOf, gainOf, guessesOf, hitOf, pairsOf, type Guess } from './ballots';
import { sharesOf } from './forecast';
import { fullTallyOf } from './full/tally';
import { CALLED_FROM, callOf, chancesOf, trueOutcomesOf, type Chance } from './verdict';
import type { ReadGame, Weights } from './vote-model';

/** Shares of a game's utterances. They say where to score the model, which is never told them. */
const SCORED_STAGES = [0.25, 0.5, 0.75, 1];
const CALLING_RULES = [0.4, 0.5, 0.6, 0.7];
const BINS = 10;

/** What the full model said of one game at one stage, and what came of it. */
export interface Stop {
  share: number;
  guesses: Guess[];
  /** Empty unless every vote of the game is known. */
  verdict: (Chance & { happened: boolean })[];
}

export interface Calls {
  /** Stops whose true outcome is known. */
  of: number;
  made: number;
  /** Calls of which every part came true. */
  right: number;
}

export interface StageReport {
  /** `gain` is in log loss, over chance. */
  stages: { share: number; top1: number; gain: number; calibrationError: number; calls: Calls }[];
  /** The mean gain of the stages before the end. */
  midGameGain: Estimate;
  /** Over all stages, by the chance that an outcome needs to be called. */
  callingRules: ({ from: number } & Calls)[];
}

export interface ReliabilityBin {
  said: number;
  happened: number;
  count: number;
}

export interface Reliability {
  votes: { share: number; bins: ReliabilityBin[] }[];
  /** Over all stages. */
  verdict: ReliabilityBin[];
}

export function stopsOf(read: ReadGame, weights: Weights): Stop[] {
  const { game } = read;
  const [tally, truth] = [fullTallyOf(read), trueOutcomesOf(game)];
  return SCORED_STAGES.map((share) => {
    const ballots = ballotsOf(game, tally, Math.floor(game.utterances.length * share));
    const chances = truth ? chancesOf(sharesOf(tally, weights, game.players.length)) : [];
    return {
      share,
      guesses: guessesOf(ballots, weights, tally.features),
      verdict: chances.map((chance) => ({ ...chance, happened: Boolean(truth?.includes(chance.outcome)) })),
    };
  });
}

const guessesIn = (stops: readonly Stop[]): Guess[] => stops.flatMap(({ guesses }) => guesses);
const byStage = (games: readonly Stop[][]): [number, Stop[]][] => groups(games.flat(), ({ share }) => share);

function callsIn(stops: readonly Stop[], from: number): Calls {
  const known = stops.filter(({ verdict }) => verdict.length > 0);
  const made = known.map(({ verdict }) => callOf(verdict, from)).filter(({ length }) => length > 0);
  const right = sum(made, (call) => Number(call.every(({ happened }) => happened)));
  return { of: known.length, made: made.length, right };
}

export function reportStages(games: readonly Stop[][]): StageReport {
  const midGameGains = games.map((stops) => guessesIn(stops.filter(({ share }) => share < 1)).map(gainOf));
  return {
    stages: byStage(games).map(([share, stops]) => ({
      share,
      top1: mean(guessesIn(stops), hitOf) ?? NaN,
      gain: mean(guessesIn(stops), gainOf) ?? NaN,
      calibrationError: expectedCalibrationError(pairsOf(guessesIn(stops)), BINS),
      calls: callsIn(stops, CALLED_FROM),
    })),
    midGameGain: bootstrap(midGameGains, (sample) => mean(sample.flat()) ?? NaN),
    callingRules: CALLING_RULES.map((from) => ({ from, ...callsIn(games.flat(), from) })),
  };
}

function binsOf(forecasts: readonly Forecast[]): ReliabilityBin[] {
  return groups(forecasts, ({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)))
    .map(([, bin]) => ({
      said: mean(bin, ({ probability }) => probability) ?? 0,
      happened: mean(bin, ({ happened }) => Number(happened)) ?? 0,
      count: bin.length,
    }))
    .sort((one, other) => one.said - other.said);
}

export function reliabilityOf(games: readonly Stop[][]): Reliability {
  const verdicts = games.flat().flatMap(({ verdict }) => verdict);
  return {
    votes: byStage(games).map(([share, stops]) => ({ share, bins: binsOf(pairsOf(guessesIn(stops))) })),
    verdict: binsOf(verdicts.map(({ chance, happened }) => ({ probability: chance, happened }))),
  };
}
