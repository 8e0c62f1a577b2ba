import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../src/metrics/random';
import { Notices, Scheduler, type Job, type Lane, type Order } from '../../src/session';
import { pass } from './support/tab.svelte';

function setUp() {
  const notices = new Notices();
  const scheduler = new Scheduler(notices, () => null);
  const log: string[] = [];
  /** An order whose work lasts until the test ends it. */
  function held(label: string, more: Partial<Order> = {}) {
    const controls = {
      finish: (() => {}) as (words?: string) => void,
      fail: (() => {}) as (error: unknown) => void,
      job: null as Job | null,
    };
    const work = (job: Job) =>
      new Promise((finish, fail) => {
        log.push(label);
        Object.assign(controls, { finish, fail, job });
      });
    return Object.assign(controls, { label, work, ...more });
  }
  return { notices, scheduler, log, held };
}

describe('order', () => {
  it('runs one job of a lane at a time, urgent ones first, and other lanes beside it', async () => {
    const { scheduler, log, held } = setUp();
    const [lane, other] = [scheduler.lane(), scheduler.lane()];
    const [first, second, urgent] = [held('first'), held('second'), held('urgent', { urgent: true })];
    for (const order of [first, second, urgent]) void lane.run(order);
    void other.run(held('beside'));
    await pass();
    expect(log).toEqual(['first', 'beside']);
    for (const order of [first, urgent]) {
      order.finish();
      await pass();
    }
    expect(log).toEqual(['first', 'beside', 'urgent', 'second']);
  });

  it('starts a job only once the lanes that it comes after have none, even if they fail', async () => {
    const { scheduler, log, held } = setUp();
    const earlier = scheduler.lane();
    const text = held('text');
    void earlier.run(text);
    void scheduler.lane({ after: [earlier] }).run(held('video'));
    await pass();
    expect(log).toEqual(['text']);
    text.fail(new Error('No model.'));
    await pass();
    expect(log).toEqual(['text', 'video']);
  });

  it('lets an urgent job pass a long one, which then goes on', async () => {
    const { scheduler, log, held } = setUp();
    const [lane, long, urgent] = [scheduler.lane(), held('long'), held('urgent', { urgent: true })];
    void lane.run(long);
    void lane.run(urgent);
    await pass();
    void long.job!.giveWay().then(() => log.push('long again'));
    await pass();
    expect(log).toEqual(['long', 'urgent']);
    urgent.finish();
    await pass();
    expect(log.at(-1)).toBe('long again');
  });

  it.each(Array.from({ length: 30 }, (_, seed) => seed))(
    'never deadlocks or shares a lane, however jobs wait for jobs (seed %i)',
    async (seed) => {
      const random = seededRandom(seed);
      const { scheduler } = setUp();
      const lanes: Lane[] = [];
      for (let count = 0; count < 3; count++)
        lanes.push(scheduler.lane({ after: lanes.filter(() => random() < 0.5) }));
      const anyLane = () => lanes[Math.floor(random() * lanes.length)]!;
      const inside = new Map<Lane, Job>();
      let [started, ended, shared] = [0, 0, 0];
      const orderFor = (lane: Lane, depth: number): Order => ({
        label: 'Working',
        urgent: random() < 0.3,
        work: async (job) => {
          started++;
          for (let step = 0; step < 2; step++) {
            if (inside.has(lane)) shared++;
            inside.set(lane, job);
            await pass();
            inside.delete(lane);
            const next = anyLane();
            await (depth > 0 && random() < 0.7 ? next.runFor(job, orderFor(next, depth - 1)) : job.giveWay());
          }
          ended++;
        },
      });
      await Promise.all(Array.from({ length: 5 }, anyLane).map((lane) => lane.run(orderFor(lane, 2))));
      expect([ended, shared, scheduler.status]).toEqual([started, 0, 'idle']);
    },
  );
});

describe('cancel and resume', () => {
  it('ends a job that takes no notice, frees its lane, and runs it again on Resume', async () => {
    const { scheduler, log, held } = setUp();
    const model = { progress: null, unload: vi.fn() };
    const [lane, order] = [scheduler.lane({ model }), held('deaf', { resumable: true })];
    void lane.run(order);
    await pass();
    order.job!.report('Half way', 0.5);
    expect([scheduler.status, scheduler.progress]).toEqual(['working', { label: 'Half way', fraction: 0.5 }]);
    scheduler.cancel();
    await pass();
    expect([scheduler.status, scheduler.canResume, order.job!.signal.aborted]).toEqual(['idle', true, true]);
    expect(model.unload).toHaveBeenCalledOnce();
    scheduler.resume();
    await pass();
    expect([log, scheduler.status]).toEqual([['deaf', 'deaf'], 'working']);
  });

  it('stops what a cancelled job waits for, and what waits for a cancelled job', async () => {
    for (const cancelled of [0, 1]) {
      const { scheduler, held } = setUp();
      const [lanes, child] = [[scheduler.lane({ background: true }), scheduler.lane()], held('child')];
      void lanes[0]!.run({ label: 'parent', work: (job) => lanes[1]!.runFor(job, child) });
      await pass();
      lanes[cancelled]!.cancel();
      await pass();
      expect([lanes[0]!.ending?.status, child.job!.signal.aborted, lanes[1]!.busy]).toEqual([
        'idle',
        true,
        false,
      ]);
    }
  });

  it('leaves a background job out of the header', async () => {
    const { scheduler, held } = setUp();
    const lane = scheduler.lane({ background: true });
    void lane.run(held('training'));
    scheduler.cancel();
    await pass();
    expect([scheduler.status, scheduler.progress, lane.busy]).toEqual(['idle', null, true]);
  });
});

describe('endings', () => {
  const failing = (more = {}) => ({
    label: 'Failing',
    work: () => Promise.reject(new Error('No disk.')),
    ...more,
  });

  it('shows a failure with Try again, and takes it away when that works', async () => {
    const { scheduler, notices } = setUp();
    const work = vi.fn().mockRejectedValueOnce(new Error('No disk.')).mockResolvedValue(undefined);
    await scheduler.lane().run(failing({ work, failure: 'Not saved.', resumable: true }));
    expect([scheduler.status, notices.all]).toMatchObject([
      'error',
      [{ level: 'error', text: 'Not saved. No disk.' }],
    ]);
    notices.all[0]!.action!.run();
    await pass();
    expect([scheduler.status, notices.all]).toEqual(['idle', []]);
  });

  it('tells it in the view that watches the lane, and otherwise in a notice', async () => {
    const { scheduler, notices } = setUp();
    const lane = scheduler.lane({ background: true });
    const leave = lane.watch();
    await lane.run(failing());
    expect([lane.ending?.text, notices.all]).toEqual(['No disk.', []]);
    leave();
    await lane.run({ label: 'Training', work: async () => 'It is trained.' });
    expect(notices.all).toMatchObject([{ level: 'info', text: 'It is trained.' }]);
  });

  it('gives a failure to the job that waits, not to the user', async () => {
    const { scheduler, notices } = setUp();
    const lane = scheduler.lane();
    await lane.run({ label: 'parent', work: (job) => lane.runFor(job, failing()).catch(() => undefined) });
    expect([scheduler.status, notices.all]).toEqual(['idle', []]);
  });

  it('does not let a queued job’s success hide the failure before it', async () => {
    const { scheduler } = setUp();
    const lane = scheduler.lane();
    await Promise.all([lane.run(failing()), lane.run({ label: 'Fine', work: async () => undefined })]);
    expect(scheduler.status).toBe('error');
  });
});
