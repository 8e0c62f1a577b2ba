import { isAbort, messageOf } from '../../game/errors';
import type { Cure, Notices } from '../notices.svelte';
import { Job, type Order, type Progress } from './job.svelte';
import { Queue } from './queue';

export type Status = 'idle' | 'working' | 'done' | 'error';

export interface LaneOptions {
  /** Its jobs start only while these lanes have none to run. */
  after?: Lane[];
  /** Left out of the header and of `data-status`: a view of its own shows it. */
  background?: boolean;
  /** The model that its jobs use. Its download is their progress, and ends with a cancel or a failure. */
  model?: { readonly progress: Progress | null; unload(): void };
  /** What else its owner has to tell `data-status`. */
  status?: () => Status | null;
}

/** How the last job ended. `idle` is a cancel. */
export interface Ending {
  status: Exclude<Status, 'working'>;
  text: string;
  order: Order;
  /** The game that was shown then. */
  scene: unknown;
}

let lanesMade = 0;

/** Jobs that take turns. Those of different lanes run side by side. */
export class Lane {
  // Plain fields behind one counter, because an effect's teardown would read state as it was before.
  #ending: Ending | null = null;
  readonly #jobs = new Set<Job>();
  #changes = 0;
  #revision = $state(0);
  #watchers = 0;
  readonly #queue: Queue;
  readonly #noticeKey = `lane ${lanesMade++}`;

  constructor(
    readonly options: LaneOptions,
    private readonly notices: Notices,
    private readonly sceneOf: () => unknown,
  ) {
    this.#queue = new Queue(options.after?.map((lane) => lane.#queue));
  }

  get ending(): Ending | null {
    void this.#revision;
    return this.#ending;
  }

  /** Null while it has no job. */
  get progress(): Progress | null {
    void this.#revision;
    const jobs = [...this.#jobs];
    const job = jobs.find(({ order }) => order.urgent) ?? jobs[0];
    return job ? (this.options.model?.progress ?? job.progress) : null;
  }

  readonly busy = $derived(this.progress !== null);

  /** Resolves when the job has ended, in whatever way: the user is told how. */
  async run(order: Order): Promise<void> {
    this.forget();
    const job = this.#add(new Job(order, this.#queue));
    try {
      const words = await job.run();
      // An earlier job's failure must not be hidden by the success of one that was queued behind it.
      if (this.#ending?.status !== 'error') this.#finish(job, 'done', typeof words === 'string' ? words : '');
    } catch (error) {
      const retry = order.resumable ? { label: 'Try again', run: () => this.resume() } : undefined;
      const { command, action = command ? undefined : retry } = Object(error) as Cure;
      if (isAbort(error)) this.#finish(job, 'idle', '');
      else this.#finish(job, 'error', `${order.failure ?? ''} ${messageOf(error)}`, { command, action });
    } finally {
      this.#remove(job);
    }
  }

  /** Runs a job for another, which waits for it and gets its failure. */
  runFor<Value>(parent: Job, order: Order<Value>): Promise<Value> {
    const job = this.#add(new Job(order, this.#queue, parent));
    return parent.waitFor(job.run().finally(() => this.#remove(job)) as Promise<Value>);
  }

  cancel(): void {
    for (const job of this.#jobs) job.cancel();
  }

  /** Runs the last order again. */
  resume(): void {
    if (this.#ending) void this.run(this.#ending.order);
  }

  forget(): void {
    this.#end(null);
  }

  /** Runs an order for as long as an effect lasts. Taking it back, unlike a cancel, leaves no trace. */
  runWhileWanted(order: Order): () => void {
    void this.run(order);
    return () => {
      for (const job of [...this.#jobs].filter((one) => one.order === order && !one.parent)) {
        job.cancel();
        this.#remove(job);
      }
      if (this.#ending?.order === order) this.forget();
    };
  }

  /** While a view shows this lane, its endings need no notice. Returns the way to stop. */
  watch(): () => void {
    this.#watchers++;
    return () => this.#watchers--;
  }

  #add(job: Job): Job {
    this.#jobs.add(job);
    this.#revision = ++this.#changes;
    return job;
  }

  #remove(job: Job): void {
    this.#jobs.delete(job);
    this.#queue.leave(job);
    this.#revision = ++this.#changes;
  }

  #finish(job: Job, status: Ending['status'], text: string, cure?: Cure): void {
    if (!this.#jobs.has(job)) return;
    if (status !== 'done' && [...this.#jobs].every((other) => other === job || other.signal.aborted))
      this.options.model?.unload();
    this.#end({ status, text: text.trim(), order: job.order, scene: this.sceneOf() }, cure);
  }

  #end(ending: Ending | null, cure?: Cure): void {
    this.#ending = ending;
    this.#revision = ++this.#changes;
    const [key, level] = [this.#noticeKey, ending?.status === 'error' ? 'error' : 'info'] as const;
    if (ending?.text && this.#watchers === 0) this.notices.show(key, level, ending.text, cure);
    else this.notices.dismiss(key);
  }
}
