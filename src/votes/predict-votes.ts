import type { VoteProbability, Votes } from '../game/analysis';
import type { Game } from '../game/game';
import { fullTallyOf } from './full/tally';
import { PaperTally } from './paper/tally';
import { SHIPPED_WEIGHTS } from './shipped-weights';
import { MOST_VOTERS, type StreamedPredictions, type Tally, type Weights } from './vote-model';

function pairsOf({ players, utterances }: Game, tally: Tally, weights: Weights): VoteProbability[] {
  tally.advanceTo(utterances.length);
  return players.flatMap(({ name: voter }, index) => {
    const probabilities = tally.probabilitiesOf(index, weights);
    return players.map(({ name: candidate }, at) => ({
      voter,
      candidate,
      probability: probabilities[at] ?? 0,
    }));
  });
}

/**
 * `predictions` has one entry for each utterance; given labels come as probabilities of 0 and 1.
 * Every pair is listed however few the players, so each of two votes for the other with probability 1.
 * Past `MOST_VOTERS`, none is.
 */
export function predictVotes(game: Game, predictions: StreamedPredictions, weights = SHIPPED_WEIGHTS): Votes {
  if (game.players.length > MOST_VOTERS) return { paper: [], full: [] };
  const full = pairsOf(game, fullTallyOf({ game, predictions }), weights.full);
  return {
    paper: pairsOf(game, new PaperTally(game, predictions), weights.paper26),
    full: full.filter(({ voter, candidate }) => voter !== candidate),
  };
}
