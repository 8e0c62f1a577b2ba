import type { AnalysedGame, Analysis, ModelRecord, Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { perStrategy, type Strategy } from '../game/strategy';
import { predictVotes } from '../votes/predict-votes';

/** Which labels the vote models read. */
export type LabelSource = 'predicted' | 'given';

/** A person's labels in the shape of a prediction that is sure of itself. */
export function asCertain(labels: readonly Strategy[]): Prediction {
  return {
    probabilities: perStrategy((strategy) => Number(labels.includes(strategy))),
    strategies: [...labels],
  };
}

/** Joins a game with its predictions, one for each utterance, and predicts its votes. */
export function withPredictions(
  game: Game,
  predictions: readonly Prediction[],
  labelSource: LabelSource = 'predicted',
): AnalysedGame {
  const utterances = game.utterances.map(({ labels, ...said }, index) => {
    const prediction = predictions[index];
    if (!prediction) throw new RangeError(`Utterance ${said.id} has no prediction.`);
    const { probabilities, strategies, moves = [], mode } = prediction;
    return { ...said, probabilities, strategies, moves, ...(mode && { mode }), labels };
  });
  const read = predictions.map((prediction, index) => {
    const given = labelSource === 'given' && game.utterances[index]?.labels;
    return given ? { ...prediction, ...asCertain(given) } : prediction;
  });
  return { ...game, utterances, votes: predictVotes(game, read) };
}

export function analysisOf(model: ModelRecord, games: AnalysedGame[]): Analysis {
  return { format: 'werewolf-lens', version: 1, model, games };
}
