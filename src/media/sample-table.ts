import { bisector, bisectRight } from 'd3';

export const MICROSECONDS = 1e6;

export interface Sample {
  offset: number;
  size: number;
  /** When it is shown, in microseconds on the video element's clock. */
  time: number;
  isKey: boolean;
}

/** Samples from `first` to `last`, in the order of decoding, and the times that each one is wanted for. */
export interface Run {
  first: number;
  last: number;
  wanted: Map<number, number[]>;
}

/** A track's samples in the order of decoding, packed so that an hour of them takes 3 MB. */
export class SampleTable {
  readonly #offsets: Float64Array;
  readonly #sizes: Uint32Array;
  readonly #times: Float64Array;
  readonly #byTime: Uint32Array;
  #keys: number[];

  constructor(samples: readonly Sample[]) {
    this.#offsets = Float64Array.from(samples, ({ offset }) => offset);
    this.#sizes = Uint32Array.from(samples, ({ size }) => size);
    this.#times = Float64Array.from(samples, ({ time }) => time);
    this.#keys = samples.flatMap(({ isKey }, index) => (isKey ? [index] : []));
    this.#byTime = Uint32Array.from(samples.keys()).sort(
      (one, other) => this.timeOf(one) - this.timeOf(other),
    );
  }

  get keys(): readonly number[] {
    return this.#keys;
  }

  timeOf(index: number): number {
    return this.#times[index] ?? NaN;
  }

  bytesOf(index: number): { start: number; end: number } {
    const start = this.#offsets[index] ?? NaN;
    return { start, end: start + (this.#sizes[index] ?? 0) };
  }

  /** The sample on screen at `seconds`: the last one shown by then, or the first of all. */
  shownAt(seconds: number): number {
    const time = Math.round(seconds * MICROSECONDS);
    const byTime = bisector((index: number) => this.timeOf(index));
    return this.#byTime[byTime.right(this.#byTime, time) - 1] ?? this.#byTime[0] ?? 0;
  }

  /** Where decoding must begin. In an open GOP, frames shown before their key frame need the one before it. */
  keyFor(index: number): number {
    let place = bisectRight(this.#keys, index) - 1;
    while (place > 0 && this.timeOf(this.#keys[place] ?? 0) > this.timeOf(index)) place--;
    return this.#keys[place] ?? 0;
  }

  /** For a sync sample that the decoder refuses to begin at. Says whether there is an earlier one. */
  distrustKey(index: number): boolean {
    this.#keys = this.#keys.filter((key) => key !== index);
    return (this.#keys[0] ?? Infinity) < index;
  }

  /** The runs that hold the frames for `times`. No two share a sample. */
  plan(times: readonly number[]): Run[] {
    const targets = times.map((time) => ({ time, index: this.shownAt(time) }));
    const runs: Run[] = [];
    for (const { time, index } of targets) {
      const first = this.keyFor(index);
      let run = runs.at(-1);
      if (!run || first > run.last + 1) runs.push((run = { first, last: index, wanted: new Map() }));
      run.last = Math.max(run.last, index);
      run.wanted.set(index, [...(run.wanted.get(index) ?? []), time]);
    }
    return runs;
  }
}
