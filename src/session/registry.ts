import { createContext } from 'svelte';
import type { Feature, Part, Slot } from './feature';
import type { Results } from './results.svelte';

export function byOrder(one: { order?: number }, other: { order?: number }): number {
  return (one.order ?? 0) - (other.order ?? 0);
}

/** What the features have registered, for the shell to show. */
export class Registry {
  readonly #features: Feature[] = [];
  readonly #state = new Map<unknown, object>();
  readonly #viewStateMade = new Map<Feature, Promise<void>>();

  constructor(private readonly results: Results) {}

  /** Returns the feature's state, to hand to later ones. */
  readonly add = <State extends object>(feature: Feature<State>): State => {
    this.#features.push(feature);
    this.results.predictors = { ...this.results.predictors, ...feature.predictors };
    this.provide(Object.values(feature.state ?? {}));
    return feature.state as State;
  };

  /** One field of every feature that has it. */
  all<Field extends keyof Feature>(field: Field): NonNullable<Feature[Field]>[] {
    return this.#features.map((feature) => feature[field]).filter((value) => value !== undefined);
  }

  partsIn(slot: Slot): Part[] {
    const parts = this.all('parts').flatMap((ofOne) => ofOne.filter((part) => part.slot === slot));
    return parts.sort(byOrder);
  }

  provide(states: readonly object[]): void {
    for (const state of states) this.#state.set(state.constructor, state);
  }

  stateOf<State>(kind: abstract new (...given: never[]) => State): State {
    if (!this.#state.has(kind)) throw new TypeError(`No feature provides a ${kind.name}.`);
    return this.#state.get(kind) as State;
  }

  /** Before a view is mounted. A download that failed is tried again for the next one. */
  async makeViewState(): Promise<void> {
    for (const feature of this.#features) {
      if (this.#viewStateMade.has(feature)) continue;
      const made = Promise.resolve(feature.viewState?.()).then((states = []) => this.provide(states));
      made.catch(() => this.#viewStateMade.delete(feature));
      this.#viewStateMade.set(feature, made);
    }
    await Promise.all(this.#viewStateMade.values());
  }
}

const [useRegistry, provideRegistry] = createContext<Registry>();
export { provideRegistry };

/** How a view gets the one piece of state that it names: `use(Playback)`. */
export const use: Registry['stateOf'] = (kind) => useRegistry().stateOf(kind);
