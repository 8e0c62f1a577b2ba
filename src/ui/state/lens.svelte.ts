import { createContext, untrack } from 'svelte';
import { FusionState } from '../fusion/fusion-state.svelte';
import { Intake } from '../intake/intake.svelte';
import { Keeping } from '../keeping/keeping.svelte';
import { VideoStage } from '../video/video-stage.svelte';
import { VoteState } from '../votes/vote-state.svelte';
import { Keys } from './keys.svelte';
import { Library } from './library.svelte';
import { Notices } from './notices.svelte';
import { Playback } from './playback.svelte';
import { Results } from './results.svelte';
import { Settings } from './settings.svelte';
import { overallStatus, type Stage } from './stage';
import { TextStage } from './text-stage.svelte';
import { Waiting } from './waiting.svelte';

export const VIEWS = ['game', 'games', 'fusion', 'how', 'present'] as const;
export type View = (typeof VIEWS)[number];

/** The page's state. It is made once, inside the root component, so constructors may use `$effect`. */
export class Lens {
  view = $state<View>('game');
  readonly settings = new Settings();
  readonly notices = new Notices();
  readonly keys = new Keys();
  readonly waiting = new Waiting();
  readonly library = new Library();
  readonly playback = new Playback(this.library);
  readonly intake: Intake = new Intake(this);
  readonly text: TextStage = new TextStage(this);
  readonly video: VideoStage = new VideoStage(this);
  readonly fusion: FusionState = new FusionState(this);
  readonly results: Results = new Results(this);
  readonly votes: VoteState = new VoteState(this);
  readonly keeping: Keeping = new Keeping(this);

  readonly stages: Stage[] = [this.waiting, this.intake, this.text, this.video];
  readonly status = $derived(overallStatus(this.stages));

  constructor() {
    // Before the views update, so that none shows a new game at the old one's playhead.
    $effect.pre(() => {
      void this.library.current;
      untrack(() => this.playback.reset());
    });
  }
}

export const [useLens, provideLens] = createContext<Lens>();
