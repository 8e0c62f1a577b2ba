import type { Votes } from '../game/analysis';
import type { Game } from '../game/game';
import type { Prediction } from '../game/analysis';

/** `predictions` has one entry for each utterance; given labels come as probabilities of 0 and 1. */
export const predictVotes: (game: Game, predictions: readonly Prediction[]) => Votes = () => ({ paper: [], full: [] });
