import { getAbortSignal, untrack } from 'svelte';
import { trainingData } from '../../../models/votes/manifest.json';
import { isSameGame, markOf } from '../../analysis/same-game';
import type { VoteFit } from '../../analysis/vote-fitting';
import type { Pair } from '../../charts/vote-graph';
import { inSlices, startSlice, type Lane, type Needs } from '../../session';
import { forecastOf, obstacleOf, type Forecast } from '../../votes/forecast';
import { CueReader } from '../../votes/full/cues';
import { FullTally } from '../../votes/full/tally';
import { WordReader } from '../../votes/full/words';
import { PaperTally } from '../../votes/paper/tally';
import { SHIPPED_WEIGHTS } from '../../votes/shipped-weights';
import type { Tally, VoteModelName, Weights } from '../../votes/vote-model';
import { splitOf } from '../dataset';

const readNext = (reader: WordReader): boolean => !reader.readTo(reader.lines.length + 1).finished;

export type VoteNeeds = Needs<'library' | 'playback' | 'results' | 'scheduler' | 'spotlight'>;

/** The votes predicted for the shown game, from what has been said up to the playhead. */
export class VoteState {
  model = $state<VoteModelName>('full');
  /** Whether true roles and votes are shown. */
  revealed = $state(false);
  /** Weights fitted in the page, to use in place of the shipped ones. */
  fitted = $state.raw<VoteFit | null>(null);
  #slicesRead = $state(0);
  #hasRead = false;
  #split = $state<string | null>(null);
  readonly fitting: Lane;

  constructor(private readonly needs: VoteNeeds) {
    this.fitting = needs.scheduler.lane({ background: true });
    // A root of its own, because it is made when its code has come, outside any component.
    $effect.root(() => {
      $effect.pre(() => {
        void needs.library.current;
        this.revealed = false;
      });
      $effect(() => {
        const [open, signal] = [needs.library.current, getAbortSignal()];
        this.#split = null;
        // Only Reveal needs it, and the known games' hashes are a download.
        if (open && this.revealed)
          void splitOf(open).then((split) => signal.aborted || (this.#split = split));
      });
      $effect(() => {
        // A refusal to fit was about the games as they were.
        void needs.library.games.map(({ game }) => game);
        untrack(() => this.fitting.ending?.status === 'error' && this.fitting.forget());
      });
      $effect(() => {
        const { reader } = this;
        const afterSlice = (): number => this.#slicesRead++;
        if (reader && !reader.finished)
          void inSlices(() => readNext(reader), { signal: getAbortSignal(), afterSlice });
      });
    });
  }

  readonly game = $derived.by(() => this.needs.library.current?.game ?? null);
  readonly players = $derived(this.game?.players ?? []);
  /** Why there is no prediction; null when there is one. */
  readonly obstacle = $derived(this.game && obstacleOf(this.game));
  readonly canReveal = $derived(
    this.players.some(({ votedFor, startRole, endRole }) => votedFor ?? startRole ?? endRole),
  );

  /** While the true votes are shown: whether the weights in use were fitted on those very votes. */
  readonly fittedOnThisGame = $derived.by(() => {
    const { game, fitted, model } = this;
    if (!fitted) return trainingData[model].splits.includes(this.#split ?? '');
    return game !== null && fitted.fittedOn[model].some((mark) => isSameGame(mark, markOf(game)));
  });

  readonly reader = $derived.by(() => {
    const reader = this.game && !this.obstacle ? new WordReader(this.game) : null;
    // A head start keeps the graph from blinking at an edit. The first game has no graph yet, and is slow to read.
    const hasTime = startSlice();
    for (let more = this.#hasRead; reader && more;) more = readNext(reader) && hasTime();
    this.#hasRead ||= reader !== null;
    return reader;
  });

  /** How many utterances the full model has read. */
  readonly read = $derived.by(() => {
    void this.#slicesRead;
    return this.reader?.lines.length ?? 0;
  });

  /** Shared by every tally, so that moving the playhead reads no line twice. */
  readonly cues = $derived.by(
    () => this.reader && new CueReader(this.reader, this.needs.results.predictions),
  );

  readonly heard = $derived.by(() => Math.min(this.needs.playback.heard, this.read));

  readonly moment = $derived(`after ${this.heard} of ${this.game?.utterances.length} utterances`);

  readonly #tallies = $derived.by(() => ({
    full: this.tallyAt(this.heard, 'full'),
    paper: this.tallyAt(this.heard, 'paper'),
  }));

  readonly forecast: Forecast | null = $derived.by(() => {
    const tally = this.tallyOf(this.model);
    return tally && forecastOf(tally, this.weightsOf(this.model), this.players.length);
  });

  readonly selected: Pair | null = $derived.by(() => {
    const { pair } = this.needs.spotlight;
    const [voter, candidate] = [this.#indexOf(pair?.voter), this.#indexOf(pair?.candidate)];
    return voter < 0 || candidate < 0 || this.obstacle ? null : { voter, candidate };
  });

  /** Figure 6 can pair a player with themself, which is no arrow. */
  readonly arrow = $derived(this.selected?.voter === this.selected?.candidate ? null : this.selected);

  select(pair: Pair | null): void {
    const [voter, candidate] = [this.players[pair?.voter ?? -1], this.players[pair?.candidate ?? -1]];
    this.needs.spotlight.choose(voter && candidate ? { voter: voter.name, candidate: candidate.name } : null);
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
    const { game, cues } = this;
    if (!game || !cues) return null;
    const tally = model === 'full' ? new FullTally(cues) : new PaperTally(game, cues.predictions);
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
