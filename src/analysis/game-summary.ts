import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { agrees, tallyOf, type Labelled, type Tally } from '../metrics/f1';
import { countBySpeaker, type SpeakerCounts } from './label-counts';

export interface Disagreement extends Labelled {
  /** Of the utterance in its game. */
  index: number;
}

export interface ModelSummary {
  counts: SpeakerCounts;
  /** Over the utterances that a person has labelled. */
  tally: Tally;
  disagreements: Disagreement[];
}

export function personCounts(game: Game): SpeakerCounts {
  return countBySpeaker(
    game,
    game.utterances.map(({ labels }) => labels),
  );
}

/** All that the statistics of a set need to know about one game's predictions. */
export function summariseModel(
  game: Game,
  predictions: readonly Pick<Prediction, 'strategies'>[],
): ModelSummary {
  const labelling = predictions.map(({ strategies }) => strategies);
  const compared = game.utterances.flatMap(({ labels }, index) => {
    const strategies = labelling[index];
    return labels && strategies ? [{ index, labels, strategies }] : [];
  });
  return {
    counts: countBySpeaker(game, labelling),
    tally: tallyOf(compared),
    disagreements: compared.filter((one) => !agrees(one)),
  };
}
