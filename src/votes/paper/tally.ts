import { sum } from 'd3';
import type { Game } from '../../game/game';
import { knownRole, ROLES } from '../../game/roles';
import { NO_STRATEGY, STRATEGIES } from '../../game/strategy';
import { dot, sigmoid } from '../linear';
import {
  weightsInOrder,
  type Deed,
  type Feature,
  type Part,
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
      const byLabel = this.#said.get(this.#speakerOf(this.#heard));
      for (const label of this.#labelsOf(this.#heard)) byLabel?.[label]?.push(this.#heard);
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

  trace(voter: number, candidate: number): Part[] {
    return [voter, candidate].flatMap((player, side) => {
      const byLabel = this.#saidBy(player);
      const value = 1 / sum(byLabel, ({ length }) => length);
      return byLabel.flatMap((utterances, label) =>
        utterances.map((utterance) => ({
          utterance,
          feature: side * LABELS.length + label,
          value,
          reason: this.#reasonOf(utterance, label),
        })),
      );
    });
  }

  latestDeeds(): Deed[] {
    const latest = this.#heard - 1;
    const about = this.#game.players.findIndex(({ name }) => name === this.#speakerOf(latest));
    return this.#labelsOf(latest).map((label) => ({ reason: this.#reasonOf(latest, label), about }));
  }

  #speakerOf(utterance: number): string | null {
    return this.#game.utterances[utterance]?.speaker ?? null;
  }

  /** By their places in `LABELS`. None unless a player said it. */
  #labelsOf(utterance: number): number[] {
    const strategies = this.#predictions[utterance]?.strategies;
    if (!strategies || !this.#said.has(this.#speakerOf(utterance))) return [];
    return (strategies.length ? strategies : ([NO_STRATEGY] as const)).map((label) => LABELS.indexOf(label));
  }

  #reasonOf(utterance: number, label: number): string {
    return `${this.#speakerOf(utterance)} used ${LABELS[label]}`;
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
