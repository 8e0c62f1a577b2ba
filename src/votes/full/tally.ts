import { range } from 'd3';
import { dot, softmax } from '../linear';
import { weightsInOrder, type StreamedPredictions, type Tally, type Weights } from '../vote-model';
import type { Cue, CueKind, CueReader } from './cues';
import { FULL_FEATURES, type CueFeature, type Teller } from './features';

/** What is left of a cue that has faded, or was taken back. */
const NOTHING = 1e-12;
const HALVINGS_TO_NOTHING = -Math.log2(NOTHING);

interface Count {
  feature: CueFeature;
  index: number;
  /** By source, then target. */
  cells: Float64Array;
}

function tellerOf(source: number, voter: number, candidate: number): Teller {
  return source === voter ? 'voter' : source === candidate ? 'self' : 'others';
}

/** For each feature, the faded count of cues from each player to each player. */
export class FullTally implements Tally {
  readonly #reader: CueReader;
  readonly #predictions: StreamedPredictions;
  readonly #counts: Count[];
  readonly #countsOfKind = new Map<CueKind, Count[]>();
  #heard = 0;
  #cuesCounted = 0;

  constructor(
    reader: CueReader,
    predictions: StreamedPredictions,
    readonly features: readonly CueFeature[] = FULL_FEATURES,
  ) {
    this.#reader = reader;
    this.#predictions = predictions;
    this.#counts = features.map((feature, index) => ({
      feature,
      index,
      cells: new Float64Array(reader.playerCount ** 2),
    }));
    for (const count of this.#counts) {
      for (const kind of count.feature.kinds)
        this.#countsOfKind.set(kind, [...(this.#countsOfKind.get(kind) ?? []), count]);
    }
  }

  advanceTo(heard: number): void {
    if (heard <= this.#heard) return;
    const { cues, playerCount } = this.#reader.readTo(heard);
    for (const { feature, cells } of this.#counts) {
      const fading = 0.5 ** ((heard - this.#heard) / feature.halfLife);
      cells.forEach((count, cell) => (cells[cell] = count * fading));
    }
    this.#heard = heard;
    for (let cue; (cue = cues[this.#cuesCounted]) && cue.knownAt < heard; this.#cuesCounted++) {
      const cell = cue.source * playerCount + cue.target;
      for (const { feature, cells } of this.#countsOfKind.get(cue.kind) ?? []) {
        cells[cell] = (cells[cell] ?? 0) + this.#worthOf(cue, feature);
      }
    }
  }

  valuesOf(voter: number, candidate: number): number[] {
    return this.#countsOf(voter, candidate).map(Math.log1p);
  }

  probabilitiesOf(voter: number, weights: Weights): number[] {
    const inOrder = weightsInOrder(weights, this.features);
    const others = range(this.#reader.playerCount).filter((player) => player !== voter);
    return softmax(others.map((candidate) => dot(inOrder, this.valuesOf(voter, candidate)))).toSpliced(
      voter,
      0,
      0,
    );
  }

  /** A feature's value is shared among its cues by their part of its count. */
  *trace(voter: number, candidate: number): ReturnType<Tally['trace']> {
    const counts = this.#countsOf(voter, candidate);
    for (const cue of this.#reader.cues.slice(0, this.#cuesCounted)) {
      if (cue.target !== candidate) continue;
      const teller = tellerOf(cue.source, voter, candidate);
      for (const { feature, index } of this.#countsOfKind.get(cue.kind) ?? []) {
        const count = counts[index];
        if (!count || !feature.from.includes(teller)) continue;
        const value = (Math.log1p(count) * this.#worthOf(cue, feature)) / count;
        if (Math.abs(value) > NOTHING) yield { utterance: cue.utterance, feature: index, value };
      }
    }
  }

  #worthOf({ amount, utterance }: Cue, { within, halfLife }: CueFeature): number {
    const halvings = (this.#heard - 1 - utterance) / halfLife;
    if (halvings > HALVINGS_TO_NOTHING) return 0;
    const probability = within ? (this.#predictions[utterance]?.probabilities[within] ?? 0) : 1;
    return amount * probability * 0.5 ** halvings;
  }

  #countsOf(voter: number, candidate: number): number[] {
    const size = this.#reader.playerCount;
    return this.#counts.map(({ feature, cells }) => {
      let count = 0;
      for (let source = 0; source < size; source++) {
        const cell = cells[source * size + candidate];
        if (cell && feature.from.includes(tellerOf(source, voter, candidate))) count += cell;
      }
      return count > NOTHING ? count : 0;
    });
  }
}
