import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Library } from '../library.svelte';
import type { OpenGame } from '../open-game.svelte';
import type { Job, Order } from './job.svelte';
import type { Lane, LaneOptions, Status } from './lane.svelte';
import type { Scheduler } from './scheduler.svelte';

export interface StageOptions<Result>
  extends Pick<LaneOptions, 'after' | 'model'>, Pick<Order, 'label' | 'failure'> {
  /** All that the result depends on, each compared by `===`. Null for a game that needs none. Reactive. */
  inputsOf: (open: OpenGame) => readonly unknown[] | null;
  /** The game's work does not begin until it is asked for. Reactive. */
  needsAsking?: (open: OpenGame) => boolean;
  run: (open: OpenGame, job: Job) => Promise<Result>;
}

/** The work for one game and one set of inputs. */
interface Task<Result> extends Order {
  inputs: readonly unknown[];
  finished?: { result: Result };
}

/** Keeps a result up to date: for the shown game by itself, and for any other on request. */
export class Stage<Result = void> {
  readonly lane: Lane;
  readonly #tasks = new WeakMap<OpenGame, Task<Result>>();
  #finishedCount = $state(0);
  /** By the games' keys. */
  readonly #asked = new SvelteSet<string>();

  constructor(
    { library, scheduler }: { library: Library; scheduler: Scheduler },
    private readonly options: StageOptions<Result>,
  ) {
    const { after, model } = options;
    const open = $derived(library.current && !this.waits(library.current) ? library.current : null);
    const shown = $derived(open && this.#taskOf(open));
    const pending = $derived(open && this.#pendingOf(open));
    // Derived, so that no stale `done` shows between a change and the start of its job.
    const status = (): Status | null => {
      if (!pending) return shown && 'done';
      const { ending } = this.lane;
      return ending?.order.work === pending.work ? ending.status : 'working';
    };
    this.lane = scheduler.lane({ after, model, status });
    $effect(() => {
      const order = pending && { ...pending, urgent: true, resumable: true };
      if (order) return untrack(() => this.lane.runWhileWanted(order));
    });
  }

  /** Undefined until there is one for the game as it is now. Reactive. */
  resultOf(open: OpenGame): Result | undefined {
    void this.#finishedCount;
    return this.#taskOf(open)?.finished?.result;
  }

  /** Whether there is work for the game, which has yet to be asked for. Reactive. */
  waits(open: OpenGame): boolean {
    return !this.#asked.has(open.key) && !!this.options.needsAsking?.(open) && this.#pendingOf(open) !== null;
  }

  ask(open: OpenGame): void {
    this.#asked.add(open.key);
  }

  /** Has `job` wait until the game's result is up to date, whether or not the game is shown. */
  async complete(open: OpenGame, job: Job): Promise<void> {
    this.ask(open);
    for (let task = this.#pendingOf(open); task; task = this.#pendingOf(open))
      await this.lane.runFor(job, task);
  }

  #pendingOf(open: OpenGame): Task<Result> | null {
    void this.#finishedCount;
    const task = this.#taskOf(open);
    return task?.finished ? null : task;
  }

  #taskOf(open: OpenGame): Task<Result> | null {
    const { inputsOf, label, failure } = this.options;
    const [inputs, old] = [inputsOf(open), this.#tasks.get(open)];
    if (!inputs) {
      this.#tasks.delete(open);
      return null;
    }
    if (old?.inputs.length === inputs.length && old.inputs.every((one, at) => one === inputs[at])) return old;
    const task: Task<Result> = { inputs, label, failure, work: (job) => this.#work(open, task, job) };
    this.#tasks.set(open, task);
    return task;
  }

  async #work(open: OpenGame, task: Task<Result>, job: Job): Promise<void> {
    try {
      if (task !== this.#pendingOf(open)) return;
      const result = await this.options.run(open, job);
      job.signal.throwIfAborted();
      task.finished = { result };
      this.#finishedCount++;
    } catch (error) {
      // With other inputs, such as another model, the work is begun again.
      if (task === this.#pendingOf(open)) throw error;
    }
  }
}
