import { sum } from 'd3';
import type { Game } from '../../game/game';
import { knownRole, ROLES } from '../../game/roles';
import { NO_STRATEGY, STRATEGIES } from '../../game/strategy';
import { dot, sigmoid } from '../linear';
import {
  weightsInOrder,
  type Feature,
  type StreamedPredictions,
  type Tally,
  type Weights,
} from '../vote-model';

const LABELS = [NO_STRATEGY, ...STRATEGIES] as const;

const featuresOn = (side: Feature['side'], labels: readonly string[]): Feature[] =>
  labels.map((label) => ({ id: `${side}: ${label}`, label, side }));

/** The paper's 26 features. Its 14-feature model leaves out the roles. */
export const PAPER_FEATURES = [
  ...featuresOn('voter', LABELS),
  ...featuresOn('candidate', LABELS),
  ...featuresOn('role', ROLES),
];

/** Each player's shares of the seven labels, and the voter's starting role. */
export class PaperTally implements Tally {
  readonly features = PAPER_FEATURES;
  readonly #game: Game;
  readonly #predictions: StreamedPredictions;
  /** For each player and label, the utterances that have it. */
  readonly #said: Map<string | null, number[][]>;
  #heard = 0;

  constructor(game: Game, predictions: StreamedPredictions) {
    this.#game = game;
    this.#predictions = predictions;
    this.#said = new Map(game.players.map(({ name }) => [name, LABELS.map(() => [])]));
  }

  advanceTo(heard: number): void {
    for (; this.#heard < heard; this.#heard++) {
      const byLabel = this.#said.get(this.#game.utterances[this.#heard]?.speaker ?? null);
      const strategies = this.#predictions[this.#heard]?.strategies;
      if (!byLabel || !strategies) continue;
      for (const label of strategies.length ? strategies : ([NO_STRATEGY] as const)) {
        byLabel[LABELS.indexOf(label)]?.push(this.#heard);
      }
    }
  }

  valuesOf(voter: number, candidate: number): number[] {
    const role = knownRole(this.#game.players[voter]?.startRole ?? null);
    return [
      ...this.#sharesOf(voter),
      ...this.#sharesOf(candidate),
      ...ROLES.map((one) => Number(one === role)),
    ];
  }

  probabilitiesOf(voter: number, weights: Weights): number[] {
    const inOrder = weightsInOrder(weights, this.features);
    return this.#game.players.map((_, candidate) =>
      sigmoid(weights.intercept + dot(inOrder, this.valuesOf(voter, candidate))),
    );
  }

  trace(voter: number, candidate: number): ReturnType<Tally['trace']> {
    return [voter, candidate].flatMap((player, side) => {
      const byLabel = this.#saidBy(player);
      const value = 1 / sum(byLabel, ({ length }) => length);
      return byLabel.flatMap((utterances, label) =>
        utterances.map((utterance) => ({ utterance, feature: side * LABELS.length + label, value })),
      );
    });
  }

  #saidBy(player: number): number[][] {
    return this.#said.get(this.#game.players[player]?.name ?? null) ?? [];
  }

  #sharesOf(player: number): number[] {
    const counts = this.#saidBy(player).map(({ length }) => length);
    const total = sum(counts);
    return counts.map((count) => total && count / total);
  }
}
