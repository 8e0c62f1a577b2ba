import { getAbortSignal, untrack } from 'svelte';
import type { ComparerApi } from '../../analysis/compare/compare.worker';
import type { Comparison } from '../../analysis/compare/comparison';
import type { Labeller } from '../../analysis/compare/methods';
import type { Factor, Question } from '../../analysis/compare/question';
import type { GameTally } from '../../analysis/compare/tally';
import type { SetDoubts } from '../../analysis/compare/wording';
import { messageOf } from '../../game/errors';
import { WorkerBridge } from '../../runtime/bridge';
import { inSlices, nextTurn, recordOf, type Needs } from '../../session';
import type { GameSet } from '../library';
import type { TextStage } from '../text';

export type ComparingNeeds = Needs<'library' | 'results'> & { text: TextStage };

/** With all that it rests on, so that a table and its methods never belong to different questions. */
export interface Answer {
  comparison: Comparison;
  labeller: Labeller | null;
  doubts: SetDoubts;
}

/** What Compare is asked, and its answer. It outlives the view that shows it. */
export class Comparing {
  by = $state.raw<Pick<Factor, 'name' | 'own'>[]>([{ name: 'role', own: false }]);
  of = $state<Question['of']>('strategies');
  per = $state<Question['per']>('utterance');
  /** Null until the user chooses. */
  labels = $state<Question['labels'] | null>(null);
  everyone = $state(false);
  /** The keys of the two groups whose difference is shown. */
  pair = $state.raw<(string | null)[]>([null, null]);
  answer = $state.raw<Answer | null>(null);
  /** The answer is for an earlier question. */
  stale = $state(false);
  problem = $state('');

  constructor(private readonly needs: ComparingNeeds) {}

  /** An effect for the view. */
  keepAnswering(set: GameSet, question: Question): void {
    const [{ members }, { pair }, signal] = [set, this, getAbortSignal()];
    const { manifest } = this.needs.text.model;
    const record = recordOf(this.needs.results, this.needs.results.own);
    const labeller = record && manifest ? { record, manifest } : null;
    const answer = async (): Promise<void> => {
      const tallies = await this.#tally(members, question, signal);
      const comparison = await new WorkerBridge<ComparerApi>({
        stage: 'comparing',
        spawn: () =>
          new Worker(new URL('../../analysis/compare/compare.worker.ts', import.meta.url), {
            type: 'module',
          }),
      }).callOnce((remote) => remote.compare(tallies, question, pair), signal);
      const doubts = {
        trainingData: members.filter((entry) => entry.model && set.isTrainingData(entry)).length,
        repeated: set.repeated,
      };
      await nextTurn();
      signal.throwIfAborted();
      [this.answer, this.stale, this.problem] = [{ comparison, labeller, doubts }, false, ''];
    };
    this.stale = true;
    untrack(answer).catch((error: unknown) => {
      if (!signal.aborted) [this.answer, this.stale, this.problem] = [null, false, messageOf(error)];
    });
  }

  async #tally(members: GameSet['members'], question: Question, signal: AbortSignal): Promise<GameTally[]> {
    const { tallyGame } = await import('../../analysis/compare/tally');
    const { library, results } = this.needs;
    const tallies: GameTally[] = [];
    const tallyNext = (): boolean => {
      const entry = members[tallies.length];
      if (!entry) return false;
      const { open, split, model } = entry;
      // Half a game would be its first half.
      const predictions = model && question.labels !== 'person' ? results.predictionsOf(open) : [];
      const name = library.labels.get(open) ?? open.game.title;
      tallies.push(tallyGame({ game: open.game, name, split, predictions }, question));
      return true;
    };
    await inSlices(tallyNext, { signal });
    return tallies;
  }
}
