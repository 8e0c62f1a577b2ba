import { forecastOf, type Forecast } from '../../votes/forecast';
import { fullTallyOf } from '../../votes/full/tally';
import { SHIPPED_WEIGHTS } from '../../votes/shipped-weights';
import { shiftsOf, turningPointsOf, type Shift } from '../../votes/turning-points';
import type { ReadGame } from '../../votes/vote-model';

/** What the shipped vote model makes of a game, once it has heard all of it. */
export interface WholeGame {
  forecast: Forecast;
  turningPoints: Shift[];
}

/** It pauses after each utterance, so that the caller can spread a long game over frames. */
export function* hearWholeGame(read: ReadGame): Generator<void, WholeGame> {
  const [players, utterances] = [read.game.players.length, read.game.utterances.length];
  const [tally, weights] = [fullTallyOf(read), SHIPPED_WEIGHTS.full];
  const shifts: Shift[] = [];
  for (const shift of shiftsOf(tally, weights, { players, utterances })) {
    if (shift) shifts.push(shift);
    yield;
  }
  return {
    forecast: forecastOf(tally, weights, players),
    turningPoints: turningPointsOf(shifts, utterances),
  };
}
