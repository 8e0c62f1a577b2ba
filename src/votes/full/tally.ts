import { bisector, range, sort } from 'd3';
import { dot, softmax } from '../linear';
import { weightsInOrder, type Deed, type Part, type ReadGame, type Tally, type Weights } from '../vote-model';
import { CUE_KINDS, ROUTINE_KINDS, sentenceOf, type CueKind } from './cue-kinds';
import { CueReader, type Cue } from './cues';
import { FULL_FEATURES, type CueFeature, type Teller } from './features';
import { WordReader } from './words';

/** What is left of a cue that has faded, or was taken back. */
const NOTHING = 1e-12;
const HALVINGS_TO_NOTHING = -Math.log2(NOTHING);

interface Count {
  feature: CueFeature;
  index: number;
  /** By source, then target. */
  cells: Float64Array;
}

const firstKnownAt = bisector(({ knownAt }: Cue) => knownAt).left;

function tellerOf(source: number, voter: number, candidate: number): Teller {
  return source === voter ? 'voter' : source === candidate ? 'self' : 'others';
}

/** For each feature, the faded count of cues from each player to each player. */
export class FullTally implements Tally {
  readonly features = FULL_FEATURES;
  readonly #reader: CueReader;
  readonly #size: number;
  readonly #counts: Count[];
  readonly #countsOfKind = new Map<CueKind, Count[]>();
  #heard = 0;
  #cuesCounted = 0;

  constructor(reader: CueReader) {
    this.#reader = reader;
    this.#size = reader.game.players.length;
    this.#counts = this.features.map((feature, index) => ({
      feature,
      index,
      cells: new Float64Array(this.#size ** 2),
    }));
    for (const count of this.#counts) {
      for (const kind of count.feature.kinds)
        this.#countsOfKind.set(kind, [...(this.#countsOfKind.get(kind) ?? []), count]);
    }
    this.#countNewCues();
  }

  advanceTo(heard: number): void {
    if (heard <= this.#heard) return;
    this.#reader.readTo(heard);
    for (const { feature, cells } of this.#counts) {
      const fading = 0.5 ** ((heard - this.#heard) / feature.halfLife);
      cells.forEach((count, cell) => (cells[cell] = count * fading));
    }
    this.#heard = heard;
    this.#countNewCues();
  }

  valuesOf(voter: number, candidate: number): number[] {
    return this.#countsOf(voter, candidate).map(Math.log1p);
  }

  probabilitiesOf(voter: number, weights: Weights): number[] {
    const inOrder = weightsInOrder(weights, this.features);
    const others = range(this.#size).filter((player) => player !== voter);
    return softmax(others.map((candidate) => dot(inOrder, this.valuesOf(voter, candidate)))).toSpliced(
      voter,
      0,
      0,
    );
  }

  /** A feature's value is shared among its cues by their part of its count. */
  *trace(voter: number, candidate: number): Generator<Part> {
    const counts = this.#countsOf(voter, candidate);
    for (const cue of this.#reader.cues.slice(0, this.#cuesCounted)) {
      if (cue.target !== candidate) continue;
      const teller = tellerOf(cue.source, voter, candidate);
      for (const { feature, index } of this.#countsOfKind.get(cue.kind) ?? []) {
        const count = counts[index];
        if (!count || !feature.from.includes(teller)) continue;
        const value = (Math.log1p(count) * this.#worthOf(cue, feature)) / count;
        if (Math.abs(value) > NOTHING)
          yield { utterance: cue.utterance, feature: index, value, reason: this.#reasonOf(cue) };
      }
    }
  }

  latestDeeds(): Deed[] {
    const { cues } = this.#reader;
    const latest = cues
      .slice(firstKnownAt(cues, this.#heard - 1), this.#cuesCounted)
      .filter(
        ({ kind, utterance, knownAt, doubtful }) =>
          utterance === knownAt && !doubtful && !ROUTINE_KINDS.includes(kind),
      );
    return sort(
      latest,
      ({ kind }) => CUE_KINDS.indexOf(kind),
      ({ amount }) => -amount,
    ).map((cue) => ({ reason: this.#reasonOf(cue), about: cue.target }));
  }

  #reasonOf({ kind, source, target, utterance, doubtful }: Cue): string {
    const { players, utterances } = this.#reader.game;
    const [from = '', to = ''] = [players[source]?.name, players[target]?.name];
    return sentenceOf(
      kind,
      { speaker: utterances[utterance]?.speaker ?? from, source: from, target: to },
      doubtful,
    );
  }

  #countNewCues(): void {
    const { cues } = this.#reader;
    for (let cue; (cue = cues[this.#cuesCounted]) && cue.knownAt < this.#heard; this.#cuesCounted++) {
      const cell = cue.source * this.#size + cue.target;
      for (const { feature, cells } of this.#countsOfKind.get(cue.kind) ?? []) {
        cells[cell] = (cells[cell] ?? 0) + this.#worthOf(cue, feature);
      }
    }
  }

  #worthOf({ amount, utterance }: Cue, { halfLife }: CueFeature): number {
    const halvings = (this.#heard - 1 - utterance) / halfLife;
    if (halvings > HALVINGS_TO_NOTHING) return 0;
    return amount * 0.5 ** halvings;
  }

  #countsOf(voter: number, candidate: number): number[] {
    const size = this.#size;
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

export function fullTallyOf({ game, predictions }: ReadGame): FullTally {
  return new FullTally(new CueReader(new WordReader(game), predictions));
}
