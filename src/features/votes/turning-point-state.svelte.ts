import { getAbortSignal } from 'svelte';
import { percent } from '../../charts/marks';
import type { Pin } from '../../charts/timeline-pins';
import { inSlices, type Needs } from '../../session';
import { shiftsOf, turningPointsOf, type Shift } from '../../votes/turning-points';
import { nameOfOutcome, type Outcome } from '../../votes/verdict';
import type { VoteState } from './vote-state.svelte';

type TurningPointNeeds = Needs<'playback' | 'results'> & { votes: VoteState };

/** The lines, of those said so far, that moved the predicted outcome most. */
export class TurningPointState {
  /** For the whole game; null until they are first worked out. */
  #shifts = $state.raw<Shift[] | null>(null);
  /** Seeking to one goes back before the later ones, so they stay for as long as the playhead is on it. */
  #held = $state.raw<{ chosen: number; heard: number } | null>(null);
  #last: Shift[] = [];

  constructor(private readonly needs: TurningPointNeeds) {
    const { playback, results, votes } = needs;
    const lineCount = $derived(votes.game?.utterances.length);
    $effect.root(() => {
      // The old ones stand in after a correction, but not once their numbers mean other lines or players.
      $effect.pre(() => {
        void [votes.players, lineCount];
        [this.#shifts, this.#held] = [null, null];
      });
      $effect(() => {
        if (this.#held?.chosen !== playback.index) this.#held = null;
      });
      $effect(() => {
        // Each batch of predictions would start the work again, on a core that the model needs.
        if (votes.read !== lineCount || results.predictions.includes(undefined)) return;
        const tally = votes.tallyAt(0);
        if (!tally) return;
        const size = { players: votes.players.length, utterances: votes.read };
        const coming = shiftsOf(tally, votes.weightsOf(votes.model), size);
        const found: Shift[] = [];
        const step = (): boolean => {
          const { done, value } = coming.next();
          if (done) this.#shifts = found;
          else if (value) found.push(value);
          return !done;
        };
        void inSlices(step, { signal: getAbortSignal() });
      });
    });
  }

  /** Of every line in the game, wherever the playhead is. */
  get shifts(): readonly Shift[] | null {
    return this.#shifts;
  }

  get ready(): boolean {
    return this.#shifts !== null;
  }

  readonly #heard = $derived.by(() => {
    const { playback, votes } = this.needs;
    return this.#held?.chosen === playback.index ? this.#held.heard : votes.heard;
  });

  /** The same list for as long as it holds the same lines, so that playing does not redraw the timeline. */
  readonly points: Shift[] = $derived.by(() => {
    const points = turningPointsOf(this.#shifts ?? [], this.#heard);
    const same = points.length === this.#last.length && points.every((one, at) => one === this.#last[at]);
    return same ? this.#last : (this.#last = points);
  });

  readonly #predicted = $derived.by(() => this.needs.votes.reader !== null);

  /** Undefined for a game without a vote prediction. */
  readonly pins: Pin[] | undefined = $derived.by(() =>
    this.#predicted
      ? this.points.map((shift) => ({
          utterance: shift.utterance,
          title: `Turning point: ${shift.reason}. ${this.subjectOf(shift.outcome)}: ${percent(shift.before)} → ${percent(shift.after)}`,
          onSelect: () => this.seek(shift.utterance),
        }))
      : undefined,
  );

  subjectOf(outcome: Outcome): string {
    return `${outcome === 'nobody' ? 'Nobody' : nameOfOutcome(outcome, this.needs.votes.players)} voted out`;
  }

  seek(utterance: number): void {
    this.#held = { chosen: utterance, heard: this.#heard };
    this.needs.playback.select(utterance);
  }
}
