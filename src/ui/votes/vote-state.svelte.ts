import type { VoteFit } from '../../analysis/vote-fitting';
import type { Pair } from '../../charts/vote-graph';
import { forecastOf, obstacleOf, type Forecast } from '../../votes/forecast';
import { CueReader } from '../../votes/full/cues';
import { FullTally } from '../../votes/full/tally';
import { PaperTally } from '../../votes/paper/tally';
import { SHIPPED_WEIGHTS } from '../../votes/shipped-weights';
import type { Tally, VoteModelName, Weights } from '../../votes/vote-model';
import type { Lens } from '../state/lens.svelte';
import { inSlices, runSlice } from './slices';

const readNext = (reader: CueReader): boolean => !reader.readTo(reader.read + 1).finished;

/** The votes predicted for the shown game, from what has been said up to the playhead. */
export class VoteState {
  model = $state<VoteModelName>('full');
  /** Whether true roles and votes are shown. */
  revealed = $state(false);
  /** Weights fitted in the page, to use in place of the shipped ones. */
  fitted = $state.raw<VoteFit | null>(null);
  /** By name, so that it survives a change to the list of players. */
  #chosen = $state.raw<{ voter: string; candidate: string } | null>(null);
  #slicesRead = $state(0);
  #hasRead = false;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    $effect.pre(() => {
      void lens.library.current;
      this.revealed = false;
      this.#chosen = null;
    });
    // A long game is read a slice at a time, so that the page stays responsive.
    $effect(() => {
      const reader = this.reader;
      if (!reader || reader.finished) return;
      return inSlices(
        () => readNext(reader),
        () => this.#slicesRead++,
      );
    });
  }

  readonly game = $derived.by(() => this.#lens.library.current?.game ?? null);
  readonly players = $derived(this.game?.players ?? []);
  /** Why there is no prediction; null when there is one. */
  readonly obstacle = $derived(this.game && obstacleOf(this.game));
  readonly canReveal = $derived(
    this.players.some(({ votedFor, startRole, endRole }) => votedFor ?? startRole ?? endRole),
  );

  readonly reader = $derived.by(() => {
    const reader = this.game && !this.obstacle ? new CueReader(this.game) : null;
    // A head start keeps the graph from blinking at an edit. The first game has no graph yet, and is slow to read.
    if (reader && this.#hasRead) runSlice(() => readNext(reader));
    this.#hasRead ||= reader !== null;
    return reader;
  });

  /** How many utterances the full model has read. */
  readonly read = $derived.by(() => {
    void this.#slicesRead;
    return this.reader?.read ?? 0;
  });

  readonly heard = $derived.by(() => Math.min(this.#lens.playback.heard, this.read));

  readonly #tallies = $derived.by(() => ({
    full: this.tallyAt(this.heard, 'full'),
    paper: this.tallyAt(this.heard, 'paper'),
  }));

  readonly forecast: Forecast | null = $derived.by(() => {
    const tally = this.tallyOf(this.model);
    return tally && forecastOf(tally, this.weightsOf(this.model), this.players.length);
  });

  readonly selected: Pair | null = $derived.by(() => {
    const [voter, candidate] = [this.#indexOf(this.#chosen?.voter), this.#indexOf(this.#chosen?.candidate)];
    return voter < 0 || candidate < 0 || this.obstacle ? null : { voter, candidate };
  });

  select(pair: Pair | null): void {
    const [voter, candidate] = [this.players[pair?.voter ?? -1], this.players[pair?.candidate ?? -1]];
    this.#chosen = voter && candidate ? { voter: voter.name, candidate: candidate.name } : null;
  }

  weightsOf(model: VoteModelName): Weights {
    return (this.fitted?.weights ?? SHIPPED_WEIGHTS)[model === 'full' ? 'full' : 'paper26'];
  }

  /** At the playhead. */
  tallyOf(model: VoteModelName): Tally | null {
    return this.#tallies[model];
  }

  /** A new tally, for the caller to advance. */
  tallyAt(heard: number, model = this.model): Tally | null {
    const { game, reader } = this;
    if (!game || !reader) return null;
    const { predictions } = this.#lens.results;
    const tally = model === 'full' ? new FullTally(reader, predictions) : new PaperTally(game, predictions);
    tally.advanceTo(heard);
    return tally;
  }

  /** Whom a player is most likely to vote for, from what has been said so far; null in a tie. */
  predictedVoteOf(name: string): string | null {
    return this.players[this.forecast?.likeliest[this.#indexOf(name)] ?? -1]?.name ?? null;
  }

  #indexOf(name: string | undefined): number {
    return this.players.findIndex((player) => player.name === name);
  }
}
