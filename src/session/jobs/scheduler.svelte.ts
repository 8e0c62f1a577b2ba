import { untrack } from 'svelte';
import type { Notices } from '../notices.svelte';
import { Lane, type LaneOptions, type Status } from './lane.svelte';

const PRECEDENCE = ['working', 'error', 'idle', 'done'] as const;

/** Owns every long job's lane, and sums them up for the header and for `<main data-status>`. */
export class Scheduler {
  #foreground = $state.raw<Lane[]>([]);

  /** A cancel or a failure counts for as long as `sceneOf` gives what it gave then: the shown game. */
  constructor(
    private readonly notices: Notices,
    private readonly sceneOf: () => unknown,
  ) {}

  readonly status: Status = $derived.by(() => {
    const statuses = this.#foreground.flatMap((lane) => [
      lane.busy ? 'working' : this.#haltOf(lane),
      lane.options.status?.(),
    ]);
    return PRECEDENCE.find((status) => statuses.includes(status)) ?? 'idle';
  });

  readonly progress = $derived(this.#foreground.find(({ busy }) => busy)?.progress ?? null);

  readonly #stopped = $derived(
    this.#foreground.filter((lane) => this.#haltOf(lane) === 'idle' && lane.ending?.order.resumable),
  );
  readonly canResume = $derived(this.#stopped.length > 0);

  lane(options: LaneOptions = {}): Lane {
    const lane = new Lane(options, this.notices, this.sceneOf);
    if (!options.background) this.#foreground = [...untrack(() => this.#foreground), lane];
    return lane;
  }

  cancel(): void {
    for (const lane of this.#foreground) lane.cancel();
  }

  resume(): void {
    const stopped = this.#stopped;
    for (const lane of this.#foreground) {
      if (stopped.includes(lane)) lane.resume();
      else if (lane.ending?.status === 'idle') lane.forget();
    }
  }

  #haltOf({ ending }: Lane): Status | null {
    return ending && ending.status !== 'done' && ending.scene === this.sceneOf() ? ending.status : null;
  }
}
