import type { Prediction } from '../game/analysis';
import type { Game } from '../game/game';
import { ownLabels } from '../game/own-labels';
import { agrees, tallyOf, type Labelled, type Tally } from '../metrics/f1';
import { countBySpeaker, type SpeakerCounts } from './label-counts';

export interface Disagreement extends Labelled {
  /** Of the utterance in its game. */
  index: number;
}

export interface ModelSummary {
  counts: SpeakerCounts;
  /** Over the utterances that a person has labelled, without those whose prediction they accepted. */
  tally: Tally;
  acceptedTally: Tally;
  disagreements: Disagreement[];
}

export function personCounts(game: Game): SpeakerCounts {
  return countBySpeaker(game, game.utterances.map(ownLabels));
}

/** All that the statistics of a set need to know about one game's predictions. */
export function summariseModel(
  game: Game,
  predictions: readonly Pick<Prediction, 'strategies'>[],
): ModelSummary {
  const labelling = predictions.map(({ strategies }) => strategies);
  const compare = (accepted: boolean): Disagreement[] =>
    game.utterances.flatMap(({ labels, ...said }, index) => {
      const strategies = labelling[index];
      return labels && strategies && Boolean(said.accepted) === accepted
        ? [{ index, labels, strategies }]
        : [];
    });
  const compared = compare(false);
  return {
    counts: countBySpeaker(game, labelling),
    tally: tallyOf(compared),
    acceptedTally: tallyOf(compare(true)),
    disagreements: compared.filter((one) => !agrees(one)),
  };
}
