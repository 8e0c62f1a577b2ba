import type { Source } from '../../dataset/layout';
import type { Use } from '../../fusion/examples';
import type { Job, Lane, Needs } from '../../session';
import { ClipList } from './clip-list.svelte';
import type { Plan } from './plan';
import type { Trainers } from './run-training';

/** The one training run of the page. It goes on while other views are shown. */
export class Training {
  /** What the form holds: the source of the games, and the uses that the user has set, by game. */
  source = $state<'own' | 'dataset' | 'published'>('own');
  publishedSource = $state<Source>('Youtube');
  uses = $state<Record<string, Use | 'none'>>({});
  leftOut = $state.raw<string[]>([]);
  readonly clips: ClipList;
  readonly lane: Lane;

  constructor(private readonly needs: Trainers & Needs<'scheduler'>) {
    this.clips = new ClipList(needs.scheduler);
    this.lane = needs.scheduler.lane({ background: true });
  }

  start(plan: Plan): Promise<void> {
    const work = async (job: Job): Promise<string> => {
      this.leftOut = [];
      const { runTraining } = await import('./run-training');
      const { head, text } = await runTraining(
        this.needs,
        plan,
        job,
        (reason) => (this.leftOut = [...this.leftOut, reason]),
      );
      await this.needs.fusion.add(head, text);
      return `The fusion head “${head.name}” is trained.`;
    };
    return this.lane.run({ label: 'Loading the models', failure: 'Training the fusion head failed.', work });
  }
}
