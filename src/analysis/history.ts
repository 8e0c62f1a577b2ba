const MOST_UNDO_STEPS = 500;

/** Undo and redo over values that are never changed in place. */
export class History<Value> {
  private constructor(
    private readonly past: readonly Value[],
    readonly present: Value,
    private readonly future: readonly Value[],
  ) {}

  static of<Value>(present: Value): History<Value> {
    return new History([], present, []);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  push(next: Value): History<Value> {
    if (next === this.present) return this;
    return new History([...this.past, this.present].slice(-MOST_UNDO_STEPS), next, []);
  }

  undo(): History<Value> {
    const previous = this.past.at(-1);
    if (previous === undefined) return this;
    return new History(this.past.slice(0, -1), previous, [this.present, ...this.future]);
  }

  redo(): History<Value> {
    const [next, ...later] = this.future;
    return next === undefined ? this : new History([...this.past, this.present], next, later);
  }
}
